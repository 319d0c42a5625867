#include "sim/core/channels.h"

#include <algorithm>
#include <utility>

#include "sim/core/input_error.h"

namespace berm {

void Channels::add(std::string name, std::function<double()> read) {
  name.insert(0, prefix_);
  if (find_channel(names_, name)) throw InputError("two channels are named '" + name + "'");
  names_.push_back(std::move(name));
  readers_.push_back(std::move(read));
}

void Channels::sample(std::vector<double>& values) const {
  values.clear();
  for (const auto& read : readers_) values.push_back(read());
}

std::optional<std::size_t> find_channel(std::span<const std::string> names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace berm
