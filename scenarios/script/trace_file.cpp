#include "scenarios/script/trace_file.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <sstream>
#include <utility>

#include "io/names.h"
#include "io/table.h"
#include "scenarios/script/trace_columns.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using CsvRow = std::vector<std::string>;

/// Takes a file a line at a time.
class CsvSplitter {
 public:
  explicit CsvSplitter(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_space_func(&parser_, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
  }
  ~CsvSplitter() { csv_free(&parser_); }
  CsvSplitter(const CsvSplitter&) = delete;
  CsvSplitter& operator=(const CsvSplitter&) = delete;

  /// None while a field in quotes runs on to the next line.
  std::optional<CsvRow> split(const std::string& line) {
    const auto add_field = [](void* text, std::size_t length, void* self) {
      static_cast<CsvSplitter*>(self)->row_.push_back(
          length == 0 ? std::string() : lower_case({static_cast<const char*>(text), length}));
    };
    const auto end_row = [](int /*letter*/, void* self) {
      static_cast<CsvSplitter*>(self)->ended_ = true;
    };
    const std::string whole = line + '\n';
    csv_parse(&parser_, whole.data(), whole.size(), add_field, end_row, this);
    if (!std::exchange(ended_, false)) return std::nullopt;
    return std::exchange(row_, {});
  }

 private:
  csv_parser parser_{};
  CsvRow row_;
  bool ended_ = false;
};

/// With a decimal point or a decimal comma.
std::optional<double> number_in_field(std::string text) {
  if (text.starts_with('+')) text.erase(0, 1);
  std::ranges::replace(text, ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool is_whole = error == std::errc() && end == text.data() + text.size();
  return is_whole && !std::isnan(value) ? std::optional(value) : std::nullopt;
}

class TraceReader {
 public:
  TraceReader(const InputFile& file, const std::vector<std::string>& levers)
      : path_(file.path), levers_(levers) {
    std::istringstream lines(file.text.substr(file.text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    // Excel's "CSV (Macintosh)" ends its lines with a carriage return alone.
    const char line_end = file.text.find('\n') == std::string::npos ? '\r' : '\n';
    for (std::string line; std::getline(lines, line, line_end);) {
      ++line_number_;
      if (!in_quotes_) row_line_ = line_number_;
      header_.empty() ? seek_header(line) : read_line(line);
    }
    if (header_.empty()) throw InputError(path_ + ": no row of headings has a column 'time_s'");
    if (in_quotes_) fail(open_quote);
    if (trace_.rows.empty()) fail("there are no rows under the headings");
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (numbers_[i] > 0 && numbers_[i] >= words_[i]) fail_at(header_line_, columns_[i].complaint);
    }
    trace_.length = steps(trace_.rows.back().time_s);
  }

  [[nodiscard]] const LeverTrace& trace() const { return trace_; }

 private:
  static constexpr const char* open_quote = "a quotation mark opens here, and is not closed";

  [[noreturn]] void fail_at(int line, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", path_, line, cause));
  }
  [[noreturn]] void fail(const std::string& cause) const { fail_at(row_line_, cause); }

  /// Anything above the headings is a title.
  void seek_header(const std::string& line) {
    for (const char separator : {',', ';', '\t'}) {
      CsvRow row = CsvSplitter(separator).split(line).value_or(CsvRow());
      if (row.size() < 2 || std::ranges::count(row, time_column) == 0) continue;
      try {
        columns_ = name_trace_columns(row, levers_);
      } catch (const InputError& error) {
        fail(error.what());
      }
      separator_ = separator;
      splitter_.emplace(separator);
      header_ = std::move(row);
      header_line_ = line_number_;
      numbers_.resize(header_.size());
      words_.resize(header_.size());
      return;
    }
  }

  void read_line(const std::string& line) {
    // A remark may have several lines, but a stray quotation mark must not swallow rows.
    const std::size_t first = line.find(separator_);
    if (in_quotes_ && first != std::string::npos && number_in_field(line.substr(0, first))) {
      fail(open_quote);
    }
    std::optional<CsvRow> row = splitter_->split(line);
    in_quotes_ = !row;
    if (row && row != header_) read_row(std::move(*row));
  }

  [[nodiscard]] double number(const CsvRow& row, std::size_t column, Range range) const {
    const std::optional<double> value = number_in_field(row[column]);
    if (!value || *value < range.min || *value > range.max) {
      fail(fmt::format("{} must be a number from {} to {}, not '{}'", header_[column], range.min,
                       range.max, row[column]));
    }
    return *value;
  }

  void read_row(CsvRow row) {
    while (!row.empty() && row.back().empty()) row.pop_back();
    if (row.size() > header_.size()) fail("this row has more fields than the headings");
    row.resize(header_.size());
    bool is_blank = true;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i].empty()) continue;
      is_blank = is_blank && !columns_[i].lever && header_[i] != time_column;
      if (!columns_[i].may_be_lever) continue;
      ++(number_in_field(row[i].substr(0, row[i].find('%'))) ? numbers_ : words_)[i];
    }
    if (is_blank) return;

    LeverTrace::Row read;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (header_[i] == time_column) read.time_s = number(row, i, time_range_s);
      if (const auto lever = columns_[i].lever) read.levers[*lever] = number(row, i, {-1, 1});
    }
    if (!trace_.rows.empty() && read.time_s < trace_.rows.back().time_s) {
      fail("time_s goes backward");
    }
    trace_.rows.push_back(read);
  }

  std::string path_;
  std::vector<std::string> levers_;
  int line_number_ = 0;
  int row_line_ = 0;  ///< Where the row in hand began.
  int header_line_ = 0;
  bool in_quotes_ = false;
  char separator_ = ',';
  std::optional<CsvSplitter> splitter_;
  CsvRow header_;
  std::vector<TraceColumn> columns_;
  std::vector<int> numbers_;  ///< How many of each kind of field a column that may be a lever has.
  std::vector<int> words_;
  LeverTrace trace_;
};

}  // namespace

LeverTrace read_lever_trace(const InputFile& file, const std::vector<std::string>& levers) {
  return TraceReader(file, levers).trace();
}

}  // namespace berm
