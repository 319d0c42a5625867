#include "training/records/score_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "io/input_files.h"
#include "io/nesting.h"
#include "io/utc.h"
#include "sim/core/input_error.h"
#include "training/records/sharing.h"
#include "training/records/shelves.h"

namespace berm {
namespace {

constexpr int score_format = 1;

}  // namespace

void write_score(const AttemptRecord& attempt, const std::filesystem::path& recording) {
  using Json = nlohmann::ordered_json;
  Json json{{"format", score_format},
            {"title", attempt.title},
            {"started", utc_text(attempt.started)},
            {"length_s", attempt.length_s},
            {"finished", attempt.finished},
            {"scripted", attempt.scripted}};
  if (attempt.assessment) json["assessment"] = Json::parse(attempt.assessment->to_json());
  write_to_share(score_file(recording), json.dump(1, ' ', false, Json::error_handler_t::replace));
}

void read_score(AttemptRecord& attempt) {
  const std::filesystem::path path = score_file(attempt.recording);
  const std::string text = read_text(path);
  try {
    require_modest_json(text);
    const auto json = nlohmann::json::parse(text);
    if (json.value("format", 1) > score_format)
      throw InputError("it needs a later release of Berm");
    attempt.title = json.at("title");
    attempt.started = utc_time(json.at("started"));
    attempt.length_s = json.at("length_s");
    attempt.finished = json.at("finished");
    attempt.scripted = json.value("scripted", false);
    attempt.assessment = Assessment::from_summary(text);
  } catch (const std::exception& error) {
    throw InputError(fmt::format("cannot read '{}': {}", path.string(), error.what()));
  }
}

}  // namespace berm
