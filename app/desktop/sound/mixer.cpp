#include "app/desktop/sound/mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "app/desktop/core/muted_errors.h"

namespace berm {
namespace {

/// A voice is at its full level within this distance, and fades beyond it.
constexpr float near_m = 5;
constexpr float rolloff = 0.7F;
/// What the cab's walls let through of the treble.
constexpr double cab_treble_gain = 0.1;
constexpr float headroom = 0.85F;
/// Enough that a busy machine does not run dry between two feeds.
constexpr int card_blocks_ahead = 5;

ALint source_count(ALuint source, ALenum what) {
  ALint count = 0;
  alGetSourcei(source, what, &count);
  return count;
}

void place_ears(const Pose& pose) {
  const Vec3f at_m = pose.translation().cast<float>();
  Eigen::Matrix<float, 3, 2> ahead_and_up;
  ahead_and_up << pose.linear().col(0).cast<float>(), pose.linear().col(2).cast<float>();
  alListenerfv(AL_POSITION, at_m.data());
  alListenerfv(AL_ORIENTATION, ahead_and_up.data());
}

std::unique_ptr<Mixer> mixer_on(ALCdevice* device, const ALCint* attributes, int blocks_ahead) {
  if (device == nullptr) return nullptr;
  ALCcontext* context = alcCreateContext(device, attributes);
  if (context != nullptr) return std::make_unique<Mixer>(device, context, blocks_ahead);
  alcCloseDevice(device);
  return nullptr;
}

}  // namespace

std::unique_ptr<Mixer> Mixer::on_sound_card() {
  const MutedErrors muted;
  // An output in floating point has no limiter unless it is asked for one.
  constexpr std::array<ALCint, 3> limited{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
  return mixer_on(alcOpenDevice(nullptr), limited.data(), card_blocks_ahead);
}

std::unique_ptr<Mixer> Mixer::on_loopback() {
  constexpr std::array<ALCint, 9> format{
      ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
      ALC_FLOAT_SOFT,           ALC_FREQUENCY,   sample_rate_hz,
      ALC_OUTPUT_LIMITER_SOFT,  ALC_TRUE,        0};
  // The resampler reads a little way into the second block.
  std::unique_ptr<Mixer> mixer = mixer_on(alcLoopbackOpenDeviceSOFT(nullptr), format.data(), 2);
  if (!mixer) throw std::runtime_error("OpenAL has no loopback device");
  return mixer;
}

Mixer::Mixer(ALCdevice* device, ALCcontext* context, int blocks_ahead)
    : device_(device), context_(context) {
  alcMakeContextCurrent(context_);
  alListenerf(AL_GAIN, headroom);
  for (const auto make : {make_diesel, make_hydraulics, make_travel, make_bucket, make_bed,
                          make_breach, make_buzzer}) {
    add_stream(make(), {}, blocks_ahead);
  }
  for (std::size_t neighbour = 0; neighbour < most_neighbours_heard; ++neighbour) {
    for (const auto make : {make_diesel, make_hydraulics, make_travel, make_bucket, make_bed}) {
      add_stream(make(), neighbour, blocks_ahead);
    }
  }
}

void Mixer::add_stream(std::unique_ptr<Voice> voice, std::optional<std::size_t> neighbour,
                       int blocks_ahead) {
  const std::array<float, block_samples> silence{};
  Stream& stream =
      streams_.emplace_back(std::move(voice), 0, std::vector<ALuint>(blocks_ahead), neighbour);
  alGenSources(1, &stream.source);
  alSourcef(stream.source, AL_REFERENCE_DISTANCE, near_m);
  alSourcef(stream.source, AL_ROLLOFF_FACTOR, rolloff);
  alGenBuffers(blocks_ahead, stream.buffers.data());
  for (const ALuint buffer : stream.buffers) {
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, silence.data(), sizeof silence, sample_rate_hz);
  }
  alSourceQueueBuffers(stream.source, blocks_ahead, stream.buffers.data());
  alSourcePlay(stream.source);
}

Mixer::~Mixer() {
  for (const Stream& stream : streams_) {
    alDeleteSources(1, &stream.source);
    alDeleteBuffers(static_cast<ALsizei>(stream.buffers.size()), stream.buffers.data());
  }

  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

bool Mixer::hungry() const {
  return std::ranges::all_of(streams_, [](const Stream& stream) {
    return source_count(stream.source, AL_BUFFERS_PROCESSED) > 0;
  });
}

const Cues* Mixer::Stream::cues_among(const Cues& all) const {
  if (!neighbour) return &all;
  return *neighbour < all.neighbours.size() ? &all.neighbours[*neighbour] : nullptr;
}

void Mixer::queue_block(Stream& stream, const Cues* cues, const Ears& ears) {
  std::array<float, block_samples> block{};
  if (cues != nullptr) {
    stream.voice->sing(*cues, block);
    const bool walled_off = ears.in_cab && stream.voice->place_m(*cues);
    for (float& sample : block) {
      const double muffled = std::lerp(stream.walls(sample), sample, cab_treble_gain);
      sample = static_cast<float>(stream.volume(ears.volume) *
                                  std::lerp(sample, muffled, stream.indoors(walled_off ? 1 : 0)));
    }
  }
  ALuint buffer = 0;
  alSourceUnqueueBuffers(stream.source, 1, &buffer);
  alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, block.data(), sizeof block, sample_rate_hz);
  alSourceQueueBuffers(stream.source, 1, &buffer);
}

void Mixer::feed(const Cues& cues, const Ears& ears) {
  place_ears(ears.pose);
  for (Stream& stream : streams_) {
    const Cues* own = stream.cues_among(cues);
    if (own != nullptr) {
      const Vec3f place_m =
          stream.voice->place_m(*own).value_or(ears.pose.translation()).cast<float>();
      alSourcefv(stream.source, AL_POSITION, place_m.data());
    }
    queue_block(stream, own, ears);
    if (source_count(stream.source, AL_SOURCE_STATE) == AL_PLAYING) continue;
    // It ran dry. It would play its whole queue again, so all of that is made anew.
    Cues lasting = cues;
    lasting.blow = 0;
    for (std::size_t block = 1; block < stream.buffers.size(); ++block)
      queue_block(stream, stream.cues_among(lasting), ears);
    alSourcePlay(stream.source);
  }
}

std::vector<float> Mixer::render(const Cues& cues, const Ears& ears) {
  std::vector<float> stereo(std::size_t{2} * block_samples);
  alcRenderSamplesSOFT(device_, stereo.data(), block_samples);
  while (hungry()) feed(cues, ears);
  return stereo;
}

bool Mixer::connected() const {
  ALCint connected = 1;
  alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
  return connected != 0;
}

}  // namespace berm
