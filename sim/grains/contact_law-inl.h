// What one contact does in one pass. Highway includes this once for each target.
#if defined(BERM_GRAINS_CONTACT_LAW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_CONTACT_LAW_INL
#undef BERM_GRAINS_CONTACT_LAW_INL
#else
#define BERM_GRAINS_CONTACT_LAW_INL
#endif

#include "sim/grains/kernels.h"
#include "sim/grains/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

/// Keeps a square root from reaching zero, in m2 or (N s)2.
constexpr float tiny = 1e-20F;

/// The part of a block that one vector takes.
struct Slice {
  std::size_t lane;

  [[nodiscard]] HWY_INLINE Floats load(const Lanes<float>& from) const {
    return hn::Load(floats, &from[lane]);
  }
  [[nodiscard]] HWY_INLINE Triples load(const Lanes<float>& x, const Lanes<float>& y,
                                        const Lanes<float>& z) const {
    return {load(x), load(y), load(z)};
  }
  HWY_INLINE void store(Floats value, Lanes<float>& to) const {
    hn::Store(value, floats, &to[lane]);
  }
  HWY_INLINE void store(const Triples& value, Lanes<float>& x, Lanes<float>& y,
                        Lanes<float>& z) const {
    store(value.x, x);
    store(value.y, y);
    store(value.z, z);
  }
  [[nodiscard]] HWY_INLINE Triples impulse(const ContactLanes& contact) const {
    return load(contact.impulse_x, contact.impulse_y, contact.impulse_z);
  }
  [[nodiscard]] HWY_INLINE Triples normal(const ContactLanes& contact) const {
    return load(contact.normal_x, contact.normal_y, contact.normal_z);
  }
};

enum class Pass { start, solve, relax };

/// The impulse that would stop a contact from sliding, and what friction has to go on.
struct Trial {
  Triples sticking;
  Floats pressing;  ///< Along the normal, less any pull.
  Floats slip;      ///< The share of `sticking` that friction allows, before it is held to 1.
};

template <Pass pass>
HWY_INLINE Trial try_impulse(Slice slice, const ContactLanes& contact, const Triples& velocity,
                             Floats mass, Floats pull, const Softness& soft) {
  const Triples impulse = slice.impulse(contact);
  const Triples normal = slice.normal(contact);
  const Floats gap = slice.load(contact.gap_m);
  const Floats zero = hn::Zero(floats);
  const Floats pressing = dot(impulse, normal);
  const Floats parting = dot(velocity, normal);
  const Floats rigid = pressing - mass * parting;

  // Across a gap, only the speed that would close it within the substep is taken away.
  Floats next = rigid - mass * hn::Max(gap, zero) * splat(1 / soft.substep_s);
  if constexpr (pass == Pass::solve) {
    const Floats bias = hn::Max(gap * splat(soft.bias_per_s), splat(-soft.push_out_m_s));
    const Floats sprung =
        pressing * splat(1 - soft.impulse_scale) - mass * splat(soft.mass_scale) * (parting + bias);
    next = hn::IfThenElse(hn::Lt(gap, zero), sprung, next);
  }
  pull = hn::IfThenElseZero(hn::Lt(gap, splat(soft.pull_range_m)), pull);
  const Floats grip = hn::Max(next + pull, zero);

  const Triples sticking = subtract(subtract(impulse, scale(velocity, mass)), scale(normal, rigid));
  return {sticking, grip - pull,
          slice.load(contact.friction) * grip / hn::Sqrt(dot(sticking, sticking) + splat(tiny))};
}

/// Brings a contact's impulse up to date, and returns the change. Friction is clamped to a disc.
HWY_INLINE Triples take_impulse(Slice slice, ContactLanes& contact, const Trial& trial) {
  const Triples impulse = slice.impulse(contact);
  const Triples updated = add(scale(slice.normal(contact), trial.pressing),
                              scale(trial.sticking, hn::Min(splat(1), trial.slip)));
  slice.store(updated, contact.impulse_x, contact.impulse_y, contact.impulse_z);
  return subtract(updated, impulse);
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
