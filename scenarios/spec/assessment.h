#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace berm {

enum class Skill : std::uint8_t { safety, quality, production, handling };

inline constexpr std::array<std::string_view, 4> skill_names{"safety", "quality", "production",
                                                             "handling"};

/// One breach of a rule.
struct Deduction {
  std::string rule;  ///< Its title, as "Bucket over the truck's cab".
  Skill skill = Skill::safety;
  double time_s = 0;
  double points = 0;
  bool fails = false;  ///< Whatever the score.
  std::string detail;  ///< What was measured, against what limit.
  std::string advice;  ///< What to do instead.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rule, skill, time_s, points, fails, detail, advice);
  }
};

/// One bucket, from the start of its cut to the start of the next.
struct Cycle {
  double start_s = 0;
  double dig_s = 0;
  double carry_s = 0;
  double dump_s = 0;
  double return_s = 0;
  double fill = 0;
  double payload_kg = 0;
  double spill_kg = 0;  ///< Lost while carrying.

  [[nodiscard]] double total_s() const { return dig_s + carry_s + dump_s + return_s; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(start_s, dig_s, carry_s, dump_s, return_s, fill, payload_kg, spill_kg);
  }
};

/// An instructor's remark.
struct Note {
  double time_s = 0;
  std::string text;
};

/// Something to work on before the next attempt.
struct Practice {
  std::string topic;
  std::string advice;
  std::string exercise;  ///< The name of one that teaches it; may be empty.
};

/// Of a run that nobody made from a seat.
inline constexpr std::string_view scripted_caveat = "scripted";

/// How an attempt at an exercise went.
struct Assessment {
  std::string exercise;  ///< Its name.
  std::string title;
  /// Scores compare only where both of these are the same.
  std::string version;
  std::string machine;
  std::uint64_t seed = 0;
  double time_s = 0;
  double score = 0;  ///< 0 to 100.
  double pass_score = 0;
  bool goal_reached = false;
  /// Why it counts as neither a pass nor a best: "rewound", "taken over", "changed with --set ...".
  std::vector<std::string> caveats;
  std::vector<Deduction> deductions;  ///< In order of time.
  std::vector<Cycle> cycles;
  /// The final values of the `design.*`, `production.*` and `handling.*` channels.
  std::map<std::string, double> figures;
  std::vector<Note> notes;
  std::vector<Practice> practise;  ///< Three at most, the costliest first.

  /// The work was good enough, whatever the caveats.
  [[nodiscard]] bool met_standard() const;
  [[nodiscard]] bool passed() const { return met_standard() && caveats.empty(); }

  [[nodiscard]] std::string to_json() const;
  /// Throws an InputError if the text is not what to_json() gives.
  static Assessment from_json(std::string_view json);
  /// From a run's summary; none if the run was not of an exercise, or the text is empty.
  static std::optional<Assessment> from_summary(std::string_view json);
};

}  // namespace berm
