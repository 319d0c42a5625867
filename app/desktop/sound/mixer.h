#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <memory>
#include <optional>
#include <vector>

#include "app/desktop/sound/voices.h"

namespace berm {

struct Ears {
  Pose pose = Pose::Identity();  ///< They face along x, with z up.
  bool in_cab = false;
  double volume = 1;
};

/// Streams the voices to OpenAL, which places them round the listener. One may exist at a time.
class Mixer {
 public:
  /// A block lasts one step.
  static constexpr int block_samples = sample_rate_hz / steps_per_second;

  /// On the sound card; nothing if there is none.
  static std::unique_ptr<Mixer> on_sound_card();
  /// With no card: render() gives the sound, and the same every time.
  static std::unique_ptr<Mixer> on_loopback();

  Mixer(ALCdevice* device, ALCcontext* context, int blocks_ahead);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  /// Whether a block has been played, so that feed() can queue another.
  [[nodiscard]] bool hungry() const;
  void feed(const Cues& cues, const Ears& ears);

  /// The next block of the loopback: left and right by turns.
  std::vector<float> render(const Cues& cues, const Ears& ears);

  /// False once the output has been unplugged.
  [[nodiscard]] bool connected() const;

 private:
  struct Stream {
    std::unique_ptr<Voice> voice;
    ALuint source = 0;
    std::vector<ALuint> buffers;
    std::optional<std::size_t> neighbour;  ///< Whose sound it is, if not the seat's machine's.
    // OpenAL's own filter clicks when it is switched, so the cab's walls are made here.
    Lag indoors{0.03};
    Lag walls = Lag::low_pass(900);
    Lag volume{0.02};

    /// Null while there is no such neighbour.
    [[nodiscard]] const Cues* cues_among(const Cues& all) const;
  };

  void add_stream(std::unique_ptr<Voice> voice, std::optional<std::size_t> neighbour,
                  int blocks_ahead);
  /// Silence, with no cues.
  static void queue_block(Stream& stream, const Cues* cues, const Ears& ears);

  ALCdevice* device_;
  ALCcontext* context_;

  std::vector<Stream> streams_;
};

}  // namespace berm
