#include "io/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "io/document.h"
#include "io/names.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using Type = TomlNode::Type;

[[noreturn]] void refuse(const TomlNode& node, Table::Key key, std::string_view wanted) {
  throw InputError(fmt::format("{}: '{}' must be {}", node.where, key, wanted));
}

double number_in(const TomlNode& node, Table::Key key, Range range) {
  if (node.type == Type::text) refuse(node, key, "a number, without quotes or a unit");
  if (node.type != Type::number) refuse(node, key, "a number");
  if (node.number >= range.min && node.number <= range.max) return node.number;
  refuse(node, key, fmt::format("from {:g} to {:g}, not {}", range.min, range.max, node.number));
}

std::string text_in(const TomlNode& node, Table::Key key) {
  if (node.type != Type::text && node.text.empty()) refuse(node, key, "text in quotes");
  return node.text;
}

template <class Vector>
Vector vector_in(const TomlNode& node, Table::Key key, Range range) {
  Vector vector;
  if (node.type != Type::array || std::ssize(node.children) != vector.size()) {
    refuse(node, key, fmt::format("given as {} numbers in brackets", vector.size()));
  }
  for (int i = 0; i < vector.size(); ++i) vector[i] = number_in(node.children[i], key, range);
  return vector;
}

template <class Read>
auto list_in(const TomlNode& node, Table::Key key, Read read) {
  if (node.type != Type::array) refuse(node, key, "a list in brackets");
  std::vector<decltype(read(node))> items;
  items.reserve(node.children.size());
  for (const TomlNode& item : node.children) items.push_back(read(item));
  return items;
}

/// An empty file is one that was not saved or copied whole, though every key may have a default.
void require_keys(const TomlNode& root, const InputFile& file) {
  if (root.children.empty()) throw InputError(fmt::format("'{}' is empty", file.path));
}

void require_at_most(std::size_t most, const TomlNode& list) {
  if (list.children.size() <= most) return;
  throw InputError(fmt::format("{}: there are {} of '{}', and the limit is {}",
                               list.children[most].where, list.children.size(), list.key, most));
}

bool was_asked(const TomlNode& table, Table::Key key) {
  return std::ranges::find(table.asked, key) != table.asked.end();
}

void reject_unknown_in(const TomlNode& node) {
  for (const TomlNode& child : node.children) {
    if (node.type == Type::table && !was_asked(node, child.key)) {
      throw InputError(fmt::format("{}: unknown key '{}'{}", child.where, child.key,
                                   did_you_mean(child.key, node.asked)));
    }
    reject_unknown_in(child);
  }
}

std::string canonical_text(const TomlNode& node, const std::vector<std::string>& left_out) {
  if (node.type == Type::text) {
    std::string text = node.text;
    std::erase(text, '\r');
    return fmt::format("{}:{}", text.size(), text);
  }
  if (node.type != Type::table && node.type != Type::array) return fmt::format("{}", node.number);
  std::vector<std::string> items;
  for (const TomlNode& child : node.children) {
    if (std::ranges::count(left_out, child.key) == 0)
      items.push_back(child.key + '=' + canonical_text(child, left_out));
  }
  if (node.type == Type::table) std::ranges::sort(items);
  return items.empty() ? "" : fmt::format("[{}]", fmt::join(items, ","));
}

/// Gives a fault that knows no line the place of the key that led to it.
template <class Read>
const InputFile& read_for(const Table& table, Table::Key key, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    table.fail(key, error.what());
  }
}

Vec3f colour_in(const TomlNode& node, std::string_view key) {
  const std::string code = lower_case(text_in(node, key));
  const bool is_hex = code.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  if (code.size() != 7 || code[0] != '#' || !is_hex) {
    refuse(node, key, "a colour such as \"#8a6f4d\"");
  }
  const auto part = [&](int at) { return std::stoi(code.substr(at, 2), nullptr, 16); };
  return Eigen::Vector3i(part(1), part(3), part(5)).cast<float>() / 255;
}

}  // namespace

struct Table::Reading {
  InputFiles files;
  std::deque<TomlNode> roots;  ///< A deque, so that handles stay valid.
};

Table::Table(std::shared_ptr<Reading> reading, TomlNode* node)
    : reading_(std::move(reading)), node_(node) {}

Table Table::load(Kind kind, const std::string& name, std::span<const std::string> overrides,
                  InputFiles files) {
  const InputFile file = files.named(kind, name);
  Table table = parse(file, overrides, std::move(files));
  require_keys(*table.node_, file);
  return table;
}

Table Table::parse(const InputFile& file, std::span<const std::string> overrides,
                   InputFiles files) {
  const auto reading = std::make_shared<Reading>();
  reading->files = std::move(files);
  TomlNode& root = reading->roots.emplace_back(parse_toml(file));
  for (const std::string& assignment : overrides) apply_override(root, assignment);
  return {reading, &root};
}

TomlNode* Table::find(Key key) const {
  if (!was_asked(*node_, key)) node_->asked.emplace_back(key);
  const auto found = std::ranges::find(node_->children, key, &TomlNode::key);
  return found == node_->children.end() ? nullptr : &*found;
}

TomlNode& Table::require(Key key) const {
  if (TomlNode* node = find(key)) return *node;
  for (const TomlNode& other : node_->children) {
    const bool lacks_unit = key.starts_with(lower_case(other.key) + '_');
    const bool mistyped = typing_distance(other.key, key) <= (key.size() > 6 ? 2 : 1);
    if (!was_asked(*node_, other.key) && (lacks_unit || mistyped)) {
      fail(other.key, fmt::format("unknown key '{}'; did you mean '{}'?", other.key, key));
    }
  }
  fail({}, fmt::format("'{}' is missing", key));
}

bool Table::has(Key key) const { return find(key) != nullptr; }

bool Table::has_text(Key key) const { return has(key) && require(key).type == Type::text; }

double Table::real(Key key, Range range, std::optional<double> fallback) const {
  return fallback && !has(key) ? *fallback : number_in(require(key), key, range);
}

std::optional<double> Table::optional_real(Key key, Range range) const {
  return has(key) ? std::optional(real(key, range)) : std::nullopt;
}

int Table::whole(Key key, Range range, std::optional<int> fallback) const {
  const double number = real(key, range, fallback);
  if (number != std::floor(number)) refuse(require(key), key, "a whole number");
  return static_cast<int>(number);
}

bool Table::flag(Key key, std::optional<bool> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const TomlNode& node = require(key);
  if (node.type != Type::flag) refuse(node, key, "true or false");
  return node.number != 0;
}

std::string Table::text(Key key, const std::optional<std::string>& fallback) const {
  return fallback && !has(key) ? *fallback : text_in(require(key), key);
}

std::vector<std::string> Table::texts(Key key) const {
  return list_in(require(key), key, [&](const TomlNode& item) { return text_in(item, key); });
}

std::size_t Table::choice(Key key, const std::vector<std::string>& names,
                          std::optional<std::size_t> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const std::string name = text(key);
  const auto found = std::ranges::find(names, lower_case(name), lower_case);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  refuse(require(key), key, fmt::format("one of {}; not '{}'", fmt::join(names, ", "), name));
}

Vec2 Table::vec2(Key key, Range range, const std::optional<Vec2>& fallback) const {
  return fallback && !has(key) ? *fallback : vector_in<Vec2>(require(key), key, range);
}

Vec3 Table::vec3(Key key, Range range, const std::optional<Vec3>& fallback) const {
  return fallback && !has(key) ? *fallback : vector_in<Vec3>(require(key), key, range);
}

std::vector<double> Table::reals(Key key, Range range) const {
  return list_in(require(key), key, [&](const auto& item) { return number_in(item, key, range); });
}

std::vector<Vec2> Table::vec2s(Key key, Range range) const {
  return list_in(require(key), key,
                 [&](const TomlNode& item) { return vector_in<Vec2>(item, key, range); });
}

std::vector<Vec3> Table::vec3s(Key key, Range range) const {
  return list_in(require(key), key,
                 [&](const TomlNode& item) { return vector_in<Vec3>(item, key, range); });
}

Vec3f Table::colour(Key key, const std::optional<Vec3f>& fallback) const {
  if (fallback && !has(key)) return *fallback;
  return colour_in(require(key), key);
}

std::vector<Vec3f> Table::colours(Key key) const {
  return list_in(require(key), key, [&](const TomlNode& item) { return colour_in(item, key); });
}

Table Table::table(Key key) const {
  TomlNode* node = find(key);
  if (node == nullptr) {
    node = &reading_->roots.emplace_back();
    node->where = node_->where;
    node->folder = node_->folder;
  }
  if (node->type != Type::table) refuse(*node, key, fmt::format("a table, headed [{}]", key));
  return {reading_, node};
}

std::vector<Table> Table::tables(Key key, std::size_t most) const {
  std::vector<Table> found;
  TomlNode* list = find(key);
  if (list == nullptr) return found;
  const auto is_table = [](const TomlNode& node) { return node.type == Type::table; };
  if (list->type != Type::array || !std::ranges::all_of(list->children, is_table)) {
    refuse(*list, key, fmt::format("a list of tables, each in double brackets: [[{}]]", key));
  }
  require_at_most(most, *list);
  for (TomlNode& item : list->children) found.push_back({reading_, &item});
  return found;
}

std::vector<Table> Table::table_or_tables(Key key, std::size_t most) const {
  const TomlNode* node = find(key);
  return node == nullptr || node->type == Type::array ? tables(key, most) : std::vector{table(key)};
}

std::vector<std::string> Table::keys() const {
  require_at_most(max_entries, *node_);
  std::vector<std::string> names;
  names.reserve(node_->children.size());
  for (const TomlNode& child : node_->children) names.push_back(child.key);
  std::ranges::sort(names);
  return names;
}

Table Table::open(Key key, Kind kind, const std::optional<std::string>& fallback) const {
  const std::string name = text(key, fallback);
  const std::filesystem::path& folder = has(key) ? require(key).folder : node_->folder;
  const InputFile& input =
      read_for(*this, key, [&]() -> auto& { return reading_->files.named(kind, name, folder); });
  TomlNode& root = reading_->roots.emplace_back(parse_toml(input));
  require_keys(root, input);
  return {reading_, &root};
}

const InputFile& Table::file(Key key) const {
  const std::string name = text(key);
  const std::filesystem::path& folder = require(key).folder;
  return read_for(*this, key, [&]() -> auto& { return reading_->files.at(name, folder); });
}

std::filesystem::path Table::path(Key key) const {
  return reading_->files.locate_only(text(key), require(key).folder);
}

int Table::require_format(int latest) const {
  const int format = whole("format", {1, 1e6}, 1);
  if (format <= latest) return format;
  fail("format", fmt::format("format {} needs a later release of Berm; this one reads up to {}",
                             format, latest));
}

std::string Table::where(Key key) const {
  const auto found = std::ranges::find(node_->children, key, &TomlNode::key);
  return found == node_->children.end() ? node_->where : found->where;
}

void Table::fail(Key key, const std::string& cause) const {
  throw InputError(where(key) + ": " + cause);
}

void Table::reject_unknown_keys() const {
  for (const TomlNode& root : reading_->roots) reject_unknown_in(root);
}

void Table::reject_own_unknown_keys() const { reject_unknown_in(*node_); }

std::string Table::canonical(const std::vector<std::string>& left_out) const {
  std::string text;
  for (const TomlNode& root : reading_->roots) text += canonical_text(root, left_out);
  return text;
}

const InputFiles& Table::files() const { return reading_->files; }

}  // namespace berm
