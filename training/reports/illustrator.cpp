#include "training/reports/illustrator.h"

#include <fmt/core.h>

#include <cereal/external/base64.hpp>

#include "training/assessor/assessor.h"
#include "training/reports/page.h"
#include "training/reports/plans.h"

namespace berm {

Illustrator::Illustrator(const std::filesystem::path& recording, std::optional<Design> design,
                         PictureSource source)
    : replay_(recording, 1, make_assessor), design_(std::move(design)), source_(std::move(source)) {
  // A recording that begins part way through a run does not hold the ground as it was set out.
  if (const Frame first = replay_.frame_at(0); first.step == 0) start_ = first.ground;
}

AsDug Illustrator::as_dug(const Frame& frame) const {
  return survey_as_dug(scene().site, frame.ground, design_, start_);
}

std::string Illustrator::picture(Step step) {
  if (pictures_.contains(step)) return pictures_[step];
  const bool can_draw = source_ && pictures_.size() < most_pictures;
  const std::string jpeg = can_draw ? source_(scene(), replay_.frame_at(step)) : "";
  if (jpeg.empty()) return plan(step);
  return pictures_[step] =
             fmt::format(R"(<img alt="The site at {}" src="data:image/jpeg;base64,{}">)",
                         clock_text(seconds(step)),
                         cereal::base64::encode(reinterpret_cast<const unsigned char*>(jpeg.data()),
                                                jpeg.size()));
}

std::string Illustrator::plan(Step step) {
  if (plans_.contains(step)) return plans_[step];
  if (plans_.size() == most_plans) return "";
  const Frame frame = replay_.frame_at(step);
  return plans_[step] = draw_plan(scene(), frame, as_dug(frame));
}

}  // namespace berm
