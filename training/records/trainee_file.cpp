#include "training/records/trainee_file.h"

#include <nlohmann/json.hpp>

#include "io/input_files.h"
#include "io/nesting.h"
#include "sim/core/input_error.h"
#include "training/records/sharing.h"

namespace berm {
namespace {

nlohmann::ordered_json trainee_json(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(trainee_file(folder))) return {{"format", 1}};
  const std::string text = read_text(trainee_file(folder));
  require_modest_json(text);
  return nlohmann::ordered_json::parse(text);
}

}  // namespace

std::filesystem::path trainee_file(const std::filesystem::path& folder) {
  return folder / "trainee.json";
}

TraineeFile read_trainee_file(const std::filesystem::path& folder) {
  TraineeFile trainee;
  try {
    const nlohmann::ordered_json json = trainee_json(folder);
    trainee.class_name = json.value("class", "");
    for (const auto& former : json.value("formerly", nlohmann::ordered_json::array())) {
      const std::chrono::milliseconds until(former.at("until_ms").get<std::int64_t>());
      trainee.former_names.push_back({former.at("name"), Instant(until)});
    }
  } catch (const InputError& error) {
    trainee.damage = error.what();
  } catch (const std::exception& error) {
    trainee.damage = "cannot read '" + trainee_file(folder).string() + "': " + error.what();
  }
  return trainee;
}

void write_trainee_file(const std::filesystem::path& folder, const TraineeFile& trainee) {
  nlohmann::ordered_json json{{"format", 1}};
  if (read_trainee_file(folder).damage.empty()) json = trainee_json(folder);
  json["class"] = trainee.class_name;
  json.erase("formerly");
  for (const FormerName& former : trainee.former_names) {
    json["formerly"].push_back(
        {{"name", former.name}, {"until_ms", former.until.time_since_epoch().count()}});
  }
  write_to_share(trainee_file(folder),
                 json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace berm
