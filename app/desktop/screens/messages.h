#pragma once

#include <deque>
#include <functional>
#include <string>

#include "app/desktop/screens/overlay.h"

namespace berm {

/// Short notices, which show for a while and go to stderr as well.
class Messages {
 public:
  void tell(const std::string& text);
  /// Does something that may fail for a cause that the user can mend, and tells of it if it does.
  void reporting(const std::string& preface, const std::function<void()>& action);

  /// Stacked up from the middle of a lower edge.
  void draw(Overlay& overlay, const Vec2& foot, double elapsed_s);

 private:
  struct Message {
    std::string text;
    double left_s = 0;
  };

  std::deque<Message> messages_;
};

}  // namespace berm
