#include <fmt/core.h>

#include <regex>

#include "app/desktop/screens/pages.h"
#include "scenarios/files/input_files.h"

namespace berm {
namespace {

void start(const PageContext& context, const Programme& programme) {
  context.desk.player.open(programme);
  context.menu.close();
}

/// Sets one key of the scenario, or leaves it as the scenario has it.
MenuRow override_row(std::string label, std::string hint, const std::string& key,
                     std::vector<std::string> choices, const std::shared_ptr<Programme>& next) {
  const std::string prefix = key + '=';
  const auto is_mine = [prefix](const std::string& set) { return set.starts_with(prefix); };
  const auto found = std::ranges::find_if(next->options.overrides, is_mine);
  const std::string now =
      found == next->options.overrides.end() ? "" : found->substr(prefix.size());
  choices.insert(choices.begin(), "");
  return {std::move(label), now.empty() ? "as written" : now, std::move(hint), {}, [=](int way) {
            const std::string chosen = stepped(choices, now, way);
            std::erase_if(next->options.overrides, is_mine);
            if (!chosen.empty()) next->options.overrides.push_back(prefix + chosen);
          }};
}

MenuPage new_run_page(const PageContext& context) {
  const auto next = std::make_shared<Programme>(context.desk.player.moment().programme);
  if (next->name.ends_with(".berm")) next->name = "sandbox";
  std::vector<std::string> scenarios = list_names(Kind::exercise);
  std::ranges::copy(list_names(Kind::scenario), std::back_inserter(scenarios));
  const auto begin = [=](bool live) {
    next->live = live;
    start(context, *next);
  };
  return {"New run", [=, machines = list_names(Kind::machine), worlds = list_names(Kind::world)] {
            return std::vector<MenuRow>{
                {"Scenario",
                 next->name,
                 "The site, its soils and the job.",
                 {},
                 [=](int way) { next->name = stepped(scenarios, next->name, way); }},
                override_row("Machine", "", "machine.model", machines, next),
                override_row("World", "The sky, the air and gravity.", "site.world", worlds, next),
                override_row("Time of day", "", "site.time_of_day",
                             {"dawn", "noon", "day", "dusk", "night"}, next),
                {"Start", "", "Take the seat.", [=] { begin(true); }},
                {"Watch", "", "See the scenario's script do the work.", [=] { begin(false); }}};
          }};
}

MenuPage trainee_page(const PageContext& context) {
  constexpr std::size_t most_name_bytes = 80;
  const auto typed = std::make_shared<std::string>();
  const auto take_seat = [=](const std::string& name) {
    if (name.empty()) return;
    context.preferences.settings.trainee = name;
    context.desk.player.set_trainee(name);
    context.menu.back();
  };
  const auto rows = [=, names = trainee_names()] {
    std::vector<MenuRow> all{{*typed + "|", typed->empty() ? "type a name" : "",
                              "Each attempt is recorded under the name of whoever starts it.",
                              [=] { take_seat(*typed); }}};
    for (const std::string& name : names) all.push_back({name, "", "", [=] { take_seat(name); }});
    return all;
  };
  const auto type = [=](const std::string& text) {
    if (typed->size() < most_name_bytes) *typed += text;
    // A letter's later bytes in UTF-8 all start with the bits 10.
    for (bool erasing = text.empty(); erasing && !typed->empty(); typed->pop_back()) {
      erasing = (static_cast<unsigned char>(typed->back()) & 0xC0U) == 0x80U;
    }
  };
  return {"Trainee", rows, {}, type};
}

MenuPage history_page(const PageContext& context) {
  const std::string trainee = context.desk.player.trainee();
  const std::regex dated(R"((\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d-(.*))");
  std::vector<MenuRow> rows;
  for (const std::filesystem::path& path : attempts_of(trainee)) {
    const std::string stem = path.stem().string();
    std::smatch parts;
    const bool is_dated = std::regex_match(stem, parts, dated);
    rows.push_back({is_dated ? parts.str(4) : stem, is_dated ? parts.format("$1  $2:$3") : "",
                    "Watch it again, and take over from any moment.",
                    [=] { start(context, {.name = path.string(), .live = false}); }});
  }
  if (rows.empty())
    rows.push_back({"No attempts yet", "", "Each is recorded from the first move of a lever."});
  return {"History", [=] { return rows; }};
}

}  // namespace

MenuPage main_page(const PageContext& context) {
  const Moment moment = context.desk.player.moment();
  return {
      moment.scene->title, [=] {
        std::vector<MenuRow> rows{
            {"Resume", "", "", [=] { context.menu.close(); }},
            {"Restart", "", "From untouched ground.",
             [=] {
               Programme again = moment.programme;
               again.live = again.live && !again.name.ends_with(".berm");
               start(context, again);
             }},
            context.link("New run", "", "Another scenario, machine, world or time of day.",
                         new_run_page),
            context.link("Trainee", context.desk.player.trainee(), "Who is in the seat.",
                         trainee_page),
            context.link("History", "", "This trainee's recorded attempts.", history_page),
            context.link("Controls", "",
                         "The pattern, the feel of the sticks, and setting up sticks and pedals.",
                         controls_page),
            context.link("Settings", "", "Picture, sound and units.", settings_page),
            context.link("Keys", "", "Every key and gamepad button.", keys_page),
            {"Quit", "", "", [=] { context.desk.closing = true; }}};
        if (!moment.programme.live) {
          rows.insert(rows.begin() + 1,
                      {"Take over from here", "", "Carry on live from this moment.", [=] {
                         context.desk.player.take_over();
                         context.menu.close();
                       }});
        }
        return rows;
      }};
}

}  // namespace berm
