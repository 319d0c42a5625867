#include "io/document.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>

#include "io/nesting.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using NodeType = TomlNode::Type;
using PlaceOfLine = std::function<std::string(unsigned)>;

TomlNode convert(const toml::node& from, const PlaceOfLine& place,
                 const std::filesystem::path& folder) {
  TomlNode node;
  node.where = place(from.source().begin.line);
  node.folder = folder;
  if (const auto* table = from.as_table()) {
    for (const auto& [key, value] : *table) {
      node.children.push_back(convert(value, place, folder));
      node.children.back().key = key.str();
    }
  } else if (const auto* array = from.as_array()) {
    node.type = NodeType::array;
    for (const auto& value : *array) node.children.push_back(convert(value, place, folder));
  } else if (const auto* text = from.as_string()) {
    node.type = NodeType::text;
    node.text = text->get();
  } else if (const auto* flag = from.as_boolean()) {
    node.type = NodeType::flag;
    node.number = flag->get() ? 1 : 0;
  } else if (const auto* whole = from.as_integer()) {
    node.type = NodeType::number;
    node.number = static_cast<double>(whole->get());
  } else if (const auto* real = from.as_floating_point()) {
    node.type = NodeType::number;
    node.number = real->get();
  } else {
    node.type = NodeType::date;
  }
  return node;
}

TomlNode parse_override(const std::string& value, const std::string& where) {
  const auto place = [&](unsigned /*line*/) { return where; };
  try {
    TomlNode node = convert(*toml::parse("value = " + value).get("value"), place, {});
    if (node.type == NodeType::number || node.type == NodeType::flag) node.text = value;
    return node;
  } catch (const toml::parse_error&) {
    return convert(toml::value<std::string>(value), place, {});
  }
}

/// The child that one part of a dotted key names, made if need be.
TomlNode& descend(TomlNode& node, const std::string& part, const std::string& where) {
  std::size_t index = 0;
  const char* end = part.data() + part.size();
  const bool is_index = !part.empty() && std::from_chars(part.data(), end, index).ptr == end;
  if (is_index && node.type == NodeType::table && node.children.empty()) {
    node.type = NodeType::array;
  }
  if (node.type == NodeType::array) {
    if (!is_index || index > node.children.size()) {
      throw InputError(fmt::format("{}: '{}' is a list, so '{}' must be a number from 0 to {}",
                                   where, node.key, part, node.children.size()));
    }
  } else if (node.type == NodeType::table) {
    index = std::ranges::find(node.children, part, &TomlNode::key) - node.children.begin();
  } else {
    throw InputError(fmt::format("{}: '{}' has no keys of its own", where, node.key));
  }
  if (index == node.children.size()) {
    TomlNode& added = node.children.emplace_back();
    added.key = node.type == NodeType::table ? part : "";
    added.where = where;
  }
  return node.children[index];
}

}  // namespace

TomlNode parse_toml(const InputFile& file) {
  require_modest_toml(file);
  const auto place = [&](unsigned line) { return fmt::format("{}:{}", file.path, line); };
  try {
    return convert(toml::parse(file.text), place, std::filesystem::path(file.path).parent_path());
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}: {}", place(error.source().begin.line), error.description()));
  }
}

void apply_override(TomlNode& root, const std::string& assignment) {
  const std::string where = "--set " + assignment;
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos || equals == 0) {
    throw InputError(where + ": write it as KEY=VALUE, such as site.grain_m=0.05");
  }
  require_modest_toml({"--set", assignment});
  TomlNode* node = &root;
  std::istringstream key(assignment.substr(0, equals));
  for (std::string part; std::getline(key, part, '.');) node = &descend(*node, part, where);
  TomlNode value = parse_override(assignment.substr(equals + 1), where);
  value.key = node->key;
  *node = std::move(value);
}

std::string with_toml_strings(std::string_view text, const StringChange& change) {
  std::string changed;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '#') {
      i = std::min(text.find('\n', i), text.size()) - 1;
    } else if (text[i] == '"' || text[i] == '\'') {
      const std::string written(text.substr(i, end_of_string(text, i) + 1 - i));
      const std::string was = parse_override(written, "").text;
      const std::string now = change(was);
      // JSON's escapes are all TOML's too.
      changed += now == was ? written : nlohmann::json(now).dump();
      i += written.size() - 1;
    } else {
      changed += text[i];
    }
  }
  return changed;
}

std::string with_override_strings(const std::string& assignment, const StringChange& change) {
  const std::string key = assignment.substr(0, assignment.find('=') + 1);
  const std::string value = assignment.substr(key.size());
  const TomlNode node = parse_override(value, "");
  const bool is_bare = node.type == NodeType::text && node.text == value;
  return key + (is_bare ? change(value) : with_toml_strings(value, change));
}

}  // namespace berm
