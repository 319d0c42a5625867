#include "sim/core/units.h"
#include "sim/frame/looks/body.h"

namespace berm {
namespace {

const Paint complexion{{0.74F, 0.54F, 0.43F}, 0.25F, 0, 0};
const Paint hair{{0.2F, 0.14F, 0.1F}, 0.1F, 0, 0};
const Paint high_visibility{{0.82F, 0.93F, 0.12F}, 0.1F, 0, 0.06F, 0.08F};
const Paint reflective_tape{{0.78F, 0.79F, 0.8F}, 0.4F, 0, 0, 0.15F};
const Paint work_shirt{{0.2F, 0.28F, 0.42F}, 0.05F, 0, 0.1F};
const Paint work_trousers{{0.93F, 0.4F, 0.1F}, 0.05F, 0, 0.2F};
const Paint work_glove{{0.85F, 0.78F, 0.6F}, 0.15F, 0, 0.12F};
const Paint boot_leather{{0.3F, 0.21F, 0.14F}, 0.25F, 0, 0.3F};
const Paint hard_hat{{0.93F, 0.93F, 0.9F}, 0.65F, 0, 0.03F};
const Paint suit_cloth{{0.9F, 0.89F, 0.86F}, 0.1F, 0, 0.14F};
const Paint gold_visor{{0.9F, 0.62F, 0.2F}, 0.85F, 0.9F, 0};

/// A level slice through a segment, a little squarer than an ellipse.
struct Slice {
  double z_m;
  double half_depth_m;
  double half_width_m;
  double forward_m = 0;
};

/// `swell_m` is added all round.
void add_slices(Model& model, std::initializer_list<Slice> slices, double swell_m = 0) {
  const bool is_slim = std::ranges::max(slices, {}, &Slice::half_width_m).half_width_m < 0.1;
  const int sides = model.detailed() ? (is_slim ? 12 : 16) : (is_slim ? 6 : 8);
  std::vector<Ring> rings;
  for (const Slice& slice : slices) {
    Ring& ring = rings.emplace_back();
    for (int side = 0; side < sides; ++side) {
      Vec2 out = heading_vector(2 * pi * side / sides);
      out *= 1 + 0.3 * square(out.prod());
      ring.emplace_back(slice.forward_m + (slice.half_depth_m + swell_m) * out.x(),
                        (slice.half_width_m + swell_m) * out.y(), slice.z_m);
    }
  }
  model.loft(rings);
}

void add_face(Model& model) {
  model.in(complexion)
      .loft({{{0.088, 0.008, 0.118}, {0.088, -0.008, 0.118}, {0.098, 0, 0.118}},
             {{0.088, 0.019, 0.072}, {0.088, -0.019, 0.072}, {0.119, 0, 0.077}}});
  model.mirrored([&] {
    model.in(complexion).ball({-0.005, 0.075, 0.1}, {0.016, 0.009, 0.028});
    model.in({{0.08F, 0.09F, 0.1F}, 0.85F, 0, 0})
        .ball({0.088, 0.031, 0.112}, {0.016, 0.029, 0.017});
    if (model.detailed()) model.rod({0.08, 0.062, 0.12}, {0, 0.079, 0.122}, 0.004);
  });
  if (!model.detailed()) return;
  model.in({{0.56F, 0.33F, 0.29F}, 0.25F, 0, 0}).ball({0.089, 0, 0.048}, {0.01, 0.023, 0.006});
}

void add_bare_head(Model& model) {
  add_slices(model.in(complexion), {{-0.06, 0.056, 0.058, -0.01}, {0.05, 0.05, 0.05}});
  add_slices(model, {{0.004, 0.025, 0.022, 0.058},
                     {0.025, 0.06, 0.05, 0.031},
                     {0.07, 0.083, 0.067, 0.01},
                     {0.12, 0.092, 0.074, 0.002},
                     {0.17, 0.088, 0.072}});
  add_slices(
      model.in(hair),
      {{0.055, 0.045, 0.052, -0.03}, {0.11, 0.062, 0.074, -0.035}, {0.16, 0.075, 0.078, -0.022}});
  add_face(model);
  add_slices(model.in(hard_hat), {{0.146, 0.112, 0.097},
                                  {0.19, 0.106, 0.091},
                                  {0.228, 0.084, 0.071},
                                  {0.252, 0.046, 0.038},
                                  {0.258, 0.012, 0.01}});
  add_slices(model, {{0.141, 0.142, 0.108, 0.022}, {0.152, 0.118, 0.099, 0.005}});
  if (model.detailed()) model.ball({0, 0, 0.185}, {0.113, 0.02, 0.082});
}

void add_helmet(Model& model) {
  model.in(hard_hat).ball({0, 0, 0.105}, {0.16, 0.15, 0.165});
  model.in(gold_visor).ball({0.045, 0, 0.105}, {0.135, 0.14, 0.125});
  add_slices(model.in(paints::steel), {{-0.05, 0.125, 0.125}, {-0.01, 0.125, 0.125}});
}

void add_chest(Model& model, Outfit outfit) {
  const bool is_suit = outfit == Outfit::pressure_suit;
  const double swell_m = is_suit ? 0.03 : 0;
  add_slices(model.in(is_suit ? suit_cloth : work_shirt),
             {{0.24, 0.1, 0.16}, {0.37, 0.085, 0.2}, {0.425, 0.06, 0.16}, {0.46, 0.06, 0.066}},
             swell_m);
  add_slices(model.in(is_suit ? suit_cloth : high_visibility),
             {{-0.07, 0.122, 0.178},
              {0.08, 0.12, 0.166, 0.004},
              {0.25, 0.132, 0.178, 0.006},
              {0.36, 0.112, 0.165},
              {0.43, 0.075, 0.135, -0.004},
              {0.452, 0.045, 0.085, -0.006}},
             swell_m);
  if (is_suit) {
    model.box({-0.34, -0.2, -0.02}, {-0.13, 0.2, 0.52}, 0.05);
    model.in(paints::orange).box({-0.345, -0.205, 0.36}, {-0.14, 0.205, 0.43});
    model.in(paints::trim).box({0.14, -0.09, 0.18}, {0.21, 0.09, 0.31}, 0.015);
    model.mirrored([&] {
      model.in(paints::steel)
          .tube({{0.18, 0.07, 0.2}, {0.17, 0.2, 0.04}, {-0.2, 0.22, 0.06}}, 0.016, 0.1);
    });
    return;
  }
  model.in(reflective_tape);
  add_slices(model, {{0, 0.121, 0.173, 0.002}, {0.05, 0.12, 0.169, 0.003}}, 0.004);
  add_slices(model, {{0.12, 0.123, 0.169, 0.004}, {0.17, 0.126, 0.172, 0.005}}, 0.004);
  model.mirrored([&] {
    const Outline over_shoulder{{0.126, 0.17},  {0.133, 0.25},   {0.107, 0.36},
                                {0.06, 0.432},  {-0.004, 0.452}, {-0.068, 0.432},
                                {-0.107, 0.36}, {-0.121, 0.25},  {-0.116, 0.17}};
    model.prism(over_shoulder, 0.062, 0.108);
  });
  if (model.detailed()) {
    model.in(paints::black)
        .prism(
            {{0.126, -0.07}, {0.13, 0.08}, {0.141, 0.25}, {0.116, 0.36}, {0.1, 0.36}, {0.1, -0.07}},
            -0.005, 0.005);
  }
}

/// The left one, whose thumb is toward y.
void add_hand(Model& model, bool is_open, double swell_m) {
  const double curl_m = is_open ? 0 : 0.045;
  add_slices(
      model,
      {{0.03, 0.03, 0.036}, {-0.01, 0.022, 0.031}, {-0.05, 0.019, 0.045}, {-0.1, 0.015, 0.045}},
      swell_m);
  model.rod({0.005, 0.03, -0.03}, {0.012 + curl_m / 2, 0.085 - curl_m, -0.095}, 0.013 + swell_m);
  if (!model.detailed()) {
    return add_slices(model, {{-0.1, 0.014, 0.045}, {-0.185 + curl_m / 2, 0.01, 0.036, curl_m}},
                      swell_m);
  }
  for (const double y_m : {-0.033, -0.011, 0.011, 0.033}) {
    const double length_m = 0.095 - 0.5 * std::abs(y_m - 0.006);
    model.tube({{0, y_m, -0.09},
                {curl_m / 4, 1.1 * y_m, -0.1 - length_m / 2},
                {curl_m, (is_open ? 1.25 : 1) * y_m, -0.1 - length_m + curl_m / 2}},
               0.0115 + swell_m / 2);
  }
}

void add_boot(Model& model, const Paint& upper, double swell_m) {
  add_slices(model.in(paints::rubber.with_dirt(0.4F)),
             {{0, 0.146, 0.052, 0.068}, {0.028, 0.148, 0.054, 0.068}}, swell_m);
  add_slices(model.in(upper),
             {{0.028, 0.143, 0.05, 0.068},
              {0.066, 0.132, 0.046, 0.06},
              {0.105, 0.072, 0.044, 0.01},
              {0.17, 0.052, 0.044}},
             swell_m);
}

}  // namespace

void add_segment(Model& model, Segment segment, Outfit outfit) {
  const bool is_suit = outfit == Outfit::pressure_suit;
  const double swell_m = is_suit ? 0.032 : 0;
  const Paint& sleeves = is_suit ? suit_cloth : work_shirt;
  const Paint& legs = is_suit ? suit_cloth : work_trousers;
  const Paint& bands = is_suit ? paints::orange : reflective_tape;
  switch (segment) {
    case Segment::pelvis:
      return add_slices(model.in(legs),
                        {{-0.1, 0.07, 0.11}, {-0.02, 0.114, 0.172, -0.008}, {0.13, 0.1, 0.155}},
                        swell_m);
    case Segment::chest:
      return add_chest(model, outfit);
    case Segment::head:
      return is_suit ? add_helmet(model) : add_bare_head(model);
    case Segment::upper_arm:
      if (is_suit)
        add_slices(model.in(bands), {{-0.14, 0.057, 0.054}, {-0.08, 0.059, 0.056}},
                   swell_m + 0.003);
      return add_slices(model.in(sleeves),
                        {{0.045, 0.025, 0.022},
                         {0.01, 0.055, 0.052},
                         {-0.08, 0.058, 0.054},
                         {-0.29, 0.046, 0.045},
                         {-0.335, 0.022, 0.022}},
                        swell_m);
    case Segment::forearm:
      return add_slices(model.in(sleeves),
                        {{0.03, 0.026, 0.026},
                         {-0.01, 0.046, 0.045},
                         {-0.08, 0.048, 0.046},
                         {-0.24, 0.034, 0.033}},
                        swell_m);
    case Segment::slack_hand:
    case Segment::open_hand:
      return add_hand(model.in(is_suit ? paints::lining : work_glove),
                      segment == Segment::open_hand, swell_m / 3);
    case Segment::thigh:
      return add_slices(model.in(legs),
                        {{0.06, 0.05, 0.05},
                         {-0.03, 0.096, 0.085},
                         {-0.2, 0.087, 0.08, 0.005},
                         {-0.42, 0.066, 0.063},
                         {-0.48, 0.035, 0.035}},
                        swell_m);
    case Segment::shin:
      add_slices(model.in(bands), {{-0.24, 0.061, 0.057, -0.004}, {-0.19, 0.065, 0.06, -0.006}},
                 swell_m + 0.004);
      return add_slices(model.in(legs.with_dirt(0.32F)),
                        {{0.045, 0.035, 0.035},
                         {0, 0.066, 0.063},
                         {-0.13, 0.069, 0.063, -0.008},
                         {-0.3, 0.056, 0.053},
                         {-0.385, 0.062, 0.056}},
                        swell_m);
    case Segment::boot:
      return add_boot(model, is_suit ? paints::lining.with_dirt(0.4F) : boot_leather, swell_m / 2);
  }
}

}  // namespace berm
