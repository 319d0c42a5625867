#include "scenarios/script/trace_file.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "scenarios/files/names.h"
#include "scenarios/files/table.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using CsvRow = std::vector<std::string>;

constexpr std::string_view time_column = "time_s";
constexpr std::string_view telemetry_prefix = "lever.";

CsvRow split_csv(const std::string& line, char separator) {
  CsvRow row;
  const auto add_field = [](void* text, std::size_t length, void* fields) {
    static_cast<CsvRow*>(fields)->push_back(
        length == 0 ? std::string() : lower_case({static_cast<const char*>(text), length}));
  };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
  csv_parse(&parser, line.data(), line.size(), add_field, nullptr, &row);
  csv_fini(&parser, add_field, nullptr, &row);
  csv_free(&parser);
  return row;
}

class TraceReader {
 public:
  explicit TraceReader(const InputFile& file) : path_(file.path) {
    std::istringstream lines(file.text.substr(file.text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    // Excel's "CSV (Macintosh)" ends its lines with a carriage return alone.
    const char line_end = file.text.find('\n') == std::string::npos ? '\r' : '\n';
    for (std::string line; std::getline(lines, line, line_end);) {
      ++line_number_;
      header_.empty() ? seek_header(line) : read_row(split_csv(line, separator_));
    }
    if (header_.empty()) throw InputError(path_ + ": no row of headings has a column 'time_s'");
    if (trace_.rows.empty()) fail("there are no rows under the headings");
    trace_.length = steps(trace_.rows.back().time_s);
  }

  [[nodiscard]] const LeverTrace& trace() const { return trace_; }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", path_, line_number_, cause));
  }

  /// Anything above the headings is a title.
  void seek_header(const std::string& line) {
    for (const char separator : {',', ';', '\t'}) {
      CsvRow row = split_csv(line, separator);
      if (row.size() < 2 || std::ranges::count(row, time_column) == 0) continue;
      separator_ = separator;
      header_ = std::move(row);
      name_columns();
      return;
    }
  }

  /// Telemetry's other columns are passed over. Elsewhere an unknown one is a mistyped lever.
  void name_columns() {
    const bool telemetry = std::ranges::any_of(
        header_, [](const std::string& name) { return name.starts_with(telemetry_prefix); });
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const Function function : functions) {
      names.push_back(std::string(telemetry ? telemetry_prefix : "").append(name_of(function)));
    }
    for (const std::string& heading : header_) {
      const auto name = std::ranges::find(names, heading);
      const bool known = name != names.end();
      levers_.push_back(known ? std::optional(functions[name - names.begin()]) : std::nullopt);
      if (heading.empty() || (telemetry && !heading.starts_with(telemetry_prefix))) continue;
      if (std::ranges::count(header_, heading) > 1) fail("'" + heading + "' heads two columns");
      if (!known && heading != time_column) {
        fail("there is no lever '" + heading + "'" + did_you_mean(heading, names));
      }
    }
  }

  [[nodiscard]] double number(const CsvRow& row, std::size_t column, Range range) const {
    const std::string typed = column < row.size() ? row[column] : "";
    std::string text = typed.substr(typed.starts_with('+') ? 1 : 0);
    std::ranges::replace(text, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || std::isnan(value) ||
        value < range.min || value > range.max) {
      fail(fmt::format("{} must be a number from {} to {}, not '{}'", header_[column], range.min,
                       range.max, typed));
    }
    return value;
  }

  void read_row(const CsvRow& row) {
    const auto last = std::find_if(row.rbegin(), row.rend(),
                                   [](const std::string& field) { return !field.empty(); });
    if (last == row.rend() || row == header_) return;
    if (row.rend() - last > std::ssize(header_)) fail("this row has more fields than the headings");
    LeverTrace::Row read;
    for (std::size_t column = 0; column < header_.size(); ++column) {
      if (header_[column] == time_column) read.time_s = number(row, column, time_range_s);
      if (levers_[column]) read.levers[*levers_[column]] = number(row, column, {-1, 1});
    }
    if (!trace_.rows.empty() && read.time_s < trace_.rows.back().time_s) {
      fail("time_s goes backward");
    }
    trace_.rows.push_back(read);
  }

  std::string path_;
  int line_number_ = 0;
  char separator_ = ',';
  CsvRow header_;
  std::vector<std::optional<Function>> levers_;  ///< By column.
  LeverTrace trace_;
};

}  // namespace

LeverTrace read_lever_trace(const InputFile& file) { return TraceReader(file).trace(); }

}  // namespace berm
