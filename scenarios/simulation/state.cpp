#include <fmt/core.h>
#include <xxhash.h>

#include <sstream>

#include "scenarios/simulation/parts.h"
#include "scenarios/simulation/source_digest.h"
#include "sim/core/input_error.h"
#include "sim/world/snapshot.h"
#include "sim/world/world_parts.h"

namespace berm {
namespace {

template <class... Values>
std::string bytes_of(const Values&... values) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive archive(bytes);
  archive(values...);
  return std::move(bytes).str();
}

}  // namespace

std::string Simulation::save() const {
  return source_digest + bytes_of(parts_->world, parts_->fleet, *parts_, values_);
}

void Simulation::restore(const std::string& state) {
  const std::string_view digest = source_digest;
  if (!state.starts_with(digest)) throw InputError("the saved state is of another build of Berm");
  std::istringstream bytes(state.substr(digest.size()));
  try {
    CheckedArchive archive(bytes, scenario_.world.site);
    archive(parts_->world, parts_->fleet, *parts_, values_);
  } catch (const cereal::Exception&) {
    throw InputError("the saved state is cut short, or is of another scenario");
  } catch (const std::invalid_argument& error) {
    throw InputError(std::string("the saved state is damaged: ") + error.what());
  }
  if (values_.size() != scene_.channel_names.size()) {
    throw InputError("the saved state is of another scenario");
  }
  last_commands_ = {.controls = parts_->controls_of(parts_->seat), .seat = parts_->seat};
  if (parts_->design) parts_->design->revision.reset();
  if (parts_->borrow) parts_->borrow->revision.reset();
}

std::string Simulation::state_hash() const {
  const std::string bytes = bytes_of(parts_->world, parts_->fleet);
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

}  // namespace berm
