#include "scenarios/operators/trades.h"

#include <array>

#include "scenarios/operators/excavator/job_file.h"
#include "scenarios/operators/excavator/virtual_operator.h"

namespace berm {
namespace {

std::span<const Trade> trades() {
  static const std::array all{Trade{"excavator", excavator_jobs(), hire_excavator_operator}};
  return all;
}

}  // namespace

const Trade* trade_of(std::string_view kind) {
  const auto found = std::ranges::find(trades(), kind, &Trade::kind);
  return found == trades().end() ? nullptr : &*found;
}

const Trade& usual_trade() { return trades().front(); }

}  // namespace berm
