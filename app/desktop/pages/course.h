#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/desktop/screens/card.h"
#include "app/desktop/screens/messages.h"
#include "scenarios/spec/exercise.h"
#include "training/records/attempt_record.h"

namespace berm {

/// An exercise as the menu shows it.
class Lesson {
 public:
  Lesson(std::string title, Exercise exercise, std::filesystem::path file);

  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const Exercise& exercise() const { return exercise_; }
  /// At this version and on this machine; null if no attempt counts.
  [[nodiscard]] const Assessment* best(std::span<const AttemptRecord> attempts) const;

  /// Its picture, which is the JPEG or PNG of its name beside its file; then its goal and the best
  /// score.
  void draw(Overlay& overlay, const Rect& rect, std::string_view over,
            std::span<const AttemptRecord> attempts, bool with_picture) const;

 private:
  std::string title_;
  Exercise exercise_;
  std::filesystem::path file_;
  std::shared_ptr<Texture> picture_ = std::make_shared<Texture>();  ///< Filled when first drawn.
};

/// Built in and in BERM_HOME, in the order of the course. Any that cannot be read is told of.
std::vector<Lesson> read_course(Messages& messages);

/// Green for a pass, red for a failure, and grey for what does not count.
Ink verdict_ink(const Assessment& assessment);

}  // namespace berm
