#include <fmt/core.h>

#include "app/desktop/core/seat_files.h"
#include "app/desktop/pages/course.h"
#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/rows.h"
#include "io/output_files.h"
#include "training/records/trainee_names.h"
#include "training/reports/page.h"
#include "training/reports/progress.h"

namespace berm {
namespace {

void take_seat(const PageContext& context, const std::string& name) {
  context.preferences.settings.trainee = name;
  context.desk.player.set_trainee(name);
}

/// An attempt that is under way is filed when it ends, under the name that it began with.
void require_not_at_work(const PageContext& context, const std::string& name) {
  const Moment moment = context.desk.player.moment();
  if (moment.exercise && moment.in_hand() && moment.frame->step > 0 &&
      same_name(name, context.desk.player.trainee())) {
    throw std::runtime_error(name + " is in the middle of an attempt. End it first.");
  }
}

/// The best scores of some trainees, a column for each exercise.
class ClassTable {
 public:
  explicit ClassTable(std::vector<Lesson> course) : course_(std::move(course)) {}

  void forget() { histories_.clear(); }

  void draw(Overlay& overlay, const Rect& rect, std::span<const Trainee> everyone,
            const Trainee& chosen) {
    constexpr double name_width = 150;
    constexpr std::ptrdiff_t most_rows = 14;
    std::vector<Trainee> members;
    std::ranges::copy_if(everyone, std::back_inserter(members), [&](const Trainee& other) {
      return other.class_name == chosen.class_name;
    });
    Card card(overlay, rect);
    card.heading("Best score at each exercise",
                 chosen.class_name.empty() ? "In no class" : chosen.class_name);
    const double pitch = (card.rest().sizes().x() - name_width) /
                         static_cast<double>(std::max<std::size_t>(course_.size(), 1));
    const auto cell = [&](const Rect& row, std::size_t column) {
      return rect_at(
          {row.min().x() + name_width + static_cast<double>(column) * pitch, row.center().y() - 15},
          {pitch - 3, 30});
    };
    const Rect numbers = card.take(12);
    for (std::size_t column = 0; column < course_.size(); ++column) {
      overlay.text(cell(numbers, column).center(), std::to_string(column + 1), Face::small,
                   Ink::quiet, Align::centre);
    }
    const auto place = std::ranges::find(members, chosen.name, &Trainee::name) - members.begin();
    const auto first = place / most_rows * most_rows;
    for (const Trainee& member :
         std::span(members).subspan(first, std::min(most_rows, std::ssize(members) - first))) {
      const Rect row = card.take(22);
      overlay.text({row.min().x(), row.center().y()}, member.name, Face::strong,
                   member.name == chosen.name ? Ink::accent : Ink::text, Align::left,
                   name_width - 8);
      const auto [history, is_new] = histories_.try_emplace(member.name);
      if (is_new) history->second = Records().history(member.name);
      for (std::size_t column = 0; column < course_.size(); ++column) {
        const Assessment* best = course_[column].best(history->second);
        overlay.box(cell(row, column), best == nullptr ? Ink::well : verdict_ink(*best), 4);
        if (best != nullptr)
          overlay.text(cell(row, column).center(), score_text(best->score), Face::small, Ink::dark,
                       Align::centre);
      }
    }
  }

 private:
  std::vector<Lesson> course_;
  std::map<std::string, std::vector<AttemptRecord>> histories_;
};

MenuPage class_choice_page(const PageContext& context, const std::shared_ptr<Trainee>& trainee) {
  const auto join = [trainee](const std::string& class_name) {
    Records().set_class(trainee->name, class_name);
    *trainee = Records().find(trainee->name);
  };
  Asking asking{"Class", "type a new one", "A class lasts for as long as it has a member."};
  for (const std::string& name : Records().classes()) asking.choices.push_back({name});
  asking.choices.push_back({"No class", "", "", [=] {
                              join("");
                              context.menu.back();
                            }});
  return text_page(context.menu, asking, join);
}

MenuPage rename_page(const PageContext& context, const std::shared_ptr<Trainee>& trainee) {
  return text_page(context.menu,
                   {"Rename", "type a name", "The history keeps every attempt.", trainee->name},
                   [=](const std::string& name) {
                     require_not_at_work(context, trainee->name);
                     Records().rename(trainee->name, name);
                     if (same_name(trainee->name, context.desk.player.trainee()))
                       take_seat(context, tidy_name(name));
                     *trainee = Records().find(name);
                   });
}

MenuPage delete_page(const PageContext& context, const std::string& name) {
  const std::string attempts = count_text(Records().history(name).size(), "attempt");
  return confirming_page(context.menu, "Delete the trainee",
                         fmt::format("{} and {} go for good.", name, attempts), [=] {
                           require_not_at_work(context, name);
                           Records().remove(name);
                           if (same_name(name, context.desk.player.trainee()))
                             take_seat(context, Settings().trainee);
                         });
}

MenuPage one_trainee_page(const PageContext& context, const Trainee& found) {
  const auto trainee = std::make_shared<Trainee>(found);
  const auto opening = [=](const std::function<MenuPage()>& page) {
    return [=] { context.menu.open(page()); };
  };
  const auto saving = [=](const std::string& name,
                          Cohort (*cohort_of)(const Records&, const std::string&)) {
    return [=] {
      const Cohort cohort = cohort_of(Records(), name);
      save_report(context, name + ".html", progress_html(cohort));
      save_report(context, name + ".csv", progress_csv(cohort));
    };
  };
  return {"Trainee", [=] {
            const std::string both = "As a web page and as a CSV file.";
            std::vector<MenuRow> rows{
                {"Name", trainee->name, "Choose this to rename.",
                 opening([=] { return rename_page(context, trainee); })},
                {"Class", trainee->class_name.empty() ? "none" : trainee->class_name, "",
                 opening([=] { return class_choice_page(context, trainee); })},
                {"History", "", "Attempts can be reassigned or deleted there.",
                 opening([=] { return history_page(context, trainee->name); })},
                {"Save a progress report", "", both, saving(trainee->name, cohort_of_trainee)}};
            if (!trainee->class_name.empty())
              rows.push_back({"Save the class's report", "", both,
                              saving(trainee->class_name, cohort_of_class)});
            rows.push_back(
                {"Delete", "", "", opening([=] { return delete_page(context, trainee->name); })});
            return rows;
          }};
}

}  // namespace

void save_report(const PageContext& context, const std::string& name, const std::string& text) {
  const std::filesystem::path folder = home_folder() / "reports";
  make_folder(folder);
  const std::filesystem::path path = unused_path(folder / as_file_name(name));
  write_text(path, text);
  context.messages.tell("Saved " + path.string());
}

MenuPage trainee_page(const PageContext& context) {
  Asking asking{"Trainee", "type a name",
                "Each attempt is recorded under the name of whoever starts it."};
  for (const Trainee& trainee : Records().trainees())
    asking.choices.push_back({trainee.name, trainee.class_name});
  return text_page(context.menu, asking, [=](const std::string& typed) {
    take_seat(context, tidy_name(typed));
    // With the records out of reach the seat is still theirs, and their attempts wait.
    context.messages.reporting("", [&] {
      Records().add(typed);
      take_seat(context, Records().find(typed).name);
    });
  });
}

MenuPage classes_page(const PageContext& context) {
  const auto trainees = std::make_shared<std::vector<Trainee>>();
  const auto table = std::make_shared<ClassTable>(read_course(context.messages));
  const auto rows = [=] {
    std::vector<MenuRow> all{
        {"Add a trainee", "", "", [=] {
           context.menu.open(text_page(context.menu, {"Add a trainee", "type a name", ""},
                                       [](const std::string& name) { Records().add(name); }));
         }}};
    for (const Trainee& trainee : *trainees) {
      all.push_back(
          {.label = trainee.name,
           .value = trainee.class_name,
           .choose = [=] { context.menu.open(one_trainee_page(context, trainee)); },
           .aside = [=](Overlay& overlay,
                        const Rect& rect) { table->draw(overlay, rect, *trainees, trainee); }});
    }
    return all;
  };
  return {.title = "Trainees and classes", .rows = rows, .enter = [=] {
            *trainees = Records().trainees();
            table->forget();
            if (const std::string trouble = Records().trouble(); !trouble.empty())
              context.messages.tell(trouble);
          }};
}

}  // namespace berm
