#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/rows.h"
#include "io/input_files.h"

namespace berm {
namespace {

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

}  // namespace

std::vector<MenuRow> condition_rows(const std::shared_ptr<Programme>& next,
                                    const std::string& hint) {
  return {override_row("Machine", hint, "machine.model", list_names(Kind::machine), next),
          override_row("World", hint, "site.world", list_names(Kind::world), next),
          override_row("Time of day", hint, "site.time_of_day", hour_names(), next)};
}

MenuPage free_dig_page(const PageContext& context) {
  const Moment moment = context.desk.player.moment();
  const bool is_free = !moment.exercise && !moment.from_recording;
  const auto next = std::make_shared<Programme>(
      is_free ? Programme{moment.programme.name, moment.programme.options} : Programme{"sandbox"});
  const auto begin = [=](bool live) {
    next->live = live;
    context.start(*next);
  };
  return {"Free dig", [=, scenarios = list_names(Kind::scenario)] {
            std::vector<MenuRow> rows{
                {"Start", "", "Take the seat. Nothing is scored.", [=] { begin(true); }},
                {"Scenario",
                 next->name,
                 "The site and its soils. On crew-site you can change seats.",
                 {},
                 [=](int way) { next->name = stepped(scenarios, next->name, way); }}};
            std::ranges::copy(condition_rows(next, ""), std::back_inserter(rows));
            rows.push_back(
                {"Watch", "", "See the scenario's script do the work.", [=] { begin(false); }});
            return rows;
          }};
}

}  // namespace berm
