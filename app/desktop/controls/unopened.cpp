#include "app/desktop/controls/unopened.h"

#include <fmt/core.h>
#include <linux/input.h>

#include <algorithm>
#include <climits>
#include <fstream>

#include "io/folders.h"

namespace berm {
namespace {

using Words = std::vector<unsigned long>;

/// The kernel writes numbers and bit sets in hexadecimal, the highest word first.
Words read_words(const std::filesystem::path& path) {
  std::ifstream file(path);
  Words lowest_first;
  for (unsigned long word = 0; file >> std::hex >> word;)
    lowest_first.insert(lowest_first.begin(), word);
  return lowest_first;
}

std::uint16_t read_number(const std::filesystem::path& path) {
  const Words words = read_words(path);
  return words.empty() ? 0 : words.front();
}

bool has_any(const Words& bits, std::size_t first, std::size_t last) {
  constexpr std::size_t width = CHAR_BIT * sizeof(Words::value_type);
  for (std::size_t bit = first; bit <= last && bit / width < bits.size(); ++bit) {
    if ((bits[bit / width] >> bit % width & 1) != 0) return true;
  }
  return false;
}

/// It is plugged in or paired, has axes, and is no pointer or motion sensor.
bool is_a_control(const std::filesystem::path& device) {
  const int bus = read_number(device / "id/bustype");
  const Words keys = read_words(device / "capabilities/key");
  return (bus == BUS_USB || bus == BUS_BLUETOOTH) && read_number(device / "properties") == 0 &&
         has_any(read_words(device / "capabilities/abs"), ABS_X, ABS_BRAKE) &&
         !has_any(keys, BTN_LEFT, BTN_TASK) && !has_any(keys, BTN_DIGI, BTN_TOOL_QUADTAP);
}

}  // namespace

std::vector<UnopenedDevice> unopened_devices(std::span<const Device> opened,
                                             const std::filesystem::path& inputs) {
  std::vector<UnopenedDevice> found;
  for (const std::filesystem::path& entry : entries_of(inputs)) {
    const std::filesystem::path device = entry / "device";
    if (!entry.filename().string().starts_with("event") || !is_a_control(device)) continue;
    std::string name;
    std::getline(std::ifstream(device / "name"), name);
    const UsbId usb{read_number(device / "id/vendor"), read_number(device / "id/product")};
    if (kind_by_name(name) != DeviceKind::no_control &&
        std::ranges::count(opened, usb, &Device::usb) == 0 &&
        std::ranges::count(found, usb, &UnopenedDevice::usb) == 0) {
      found.push_back({name, usb});
    }
  }
  return found;
}

std::string udev_rule_for(const UsbId& usb) {
  return fmt::format(R"(SUBSYSTEM=="input", ATTRS{{id/vendor}}=="{:04x}", )"
                     R"(ATTRS{{id/product}}=="{:04x}", ENV{{ID_INPUT_JOYSTICK}}="1", )"
                     R"(ENV{{ID_INPUT_ACCELEROMETER}}="", TAG+="uaccess")",
                     usb.vendor, usb.product);
}

}  // namespace berm
