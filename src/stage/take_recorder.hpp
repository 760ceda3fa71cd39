// Records a Stage into a take.
#pragma once
#include "auteur/take.hpp"
#include "stage/packed_body.hpp"

namespace auteur {

struct Actor;
struct Roster;
struct TakeContents;
struct TakenActor;

/// A value for each frame, counted from the start of the recording. A column that is not endless holds only the last
/// `block` frames. An endless one grows by that many at a time, so that nothing is ever copied.
template <class T>
class FrameColumn {
 public:
  FrameColumn(std::int64_t block, bool endless) : blocks_(1), block_(block), endless_(endless) {
    if (!endless) blocks_[0].resize(block);
  }

  const T& operator[](std::int64_t frame) const { return blocks_[endless_ ? frame / block_ : 0][frame % block_]; }
  void set(std::int64_t frame, const T& value) {
    const std::size_t index = endless_ ? frame / block_ : 0;
    if (index >= blocks_.size()) blocks_.resize(index + 1);
    blocks_[index].resize(block_);
    blocks_[index][frame % block_] = value;
  }
  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = blocks_.capacity() * sizeof(std::vector<T>);
    for (const std::vector<T>& block : blocks_) sum += block.capacity() * sizeof(T);
    return sum;
  }

 private:
  std::vector<std::vector<T>> blocks_;
  std::int64_t block_;
  bool endless_;
};

/// It holds the samples itself, and keeps the names, actors, events and span of the take's contents up to date.
/// The latest frame is always the stage as it was last recorded, and is replaced until a sample is due.
class TakeRecorder {
 public:
  static Status check(const TakeLimits& limits);
  /// Sets aside memory, in the empty `take` too. The limits must have been checked.
  TakeRecorder(const TakeLimits& limits, TakeContents& take);

  Status record(const Roster& roster, TakeContents& take);

  [[nodiscard]] std::optional<Presence> at(std::size_t actor, double time) const;
  /// Gives `unpacked` the keys and bodies that are needed to place the actor from `from` to `to`.
  void unpack(std::size_t actor, double from, double to, TakenActor& unpacked) const;
  /// The memory that it holds outside itself and the take's contents.
  [[nodiscard]] std::size_t bytes() const;

 private:
  /// The bodies of one actor after another, so that an actor who is removed makes room at once.
  struct Track {
    FrameColumn<PackedBody> bodies;
    ActorId id{};           // The default while the track is free.
    std::size_t actor = 0;  // The take's index for that id.
  };
  /// Where the bodies of one of the take's actors are.
  struct Stay {
    std::size_t track = 0;
    std::int64_t first = 0, last = 0;
    double tallest = 0;
    bool removed = false;
  };

  void begin_frame(double now);
  void release_tracks(const Roster& roster);
  Track* track_for(ActorId id, std::string_view name, TakeContents& take);
  std::size_t make_room_for_actor(TakeContents& take);
  void record_actor(const Actor& actor, Track& track, TakeContents& take);
  void record_events(const Roster& roster, TakeContents& take);
  bool make_room_for_event(double end, TakeContents& take);
  void drop_event(std::size_t index, TakeContents& take);

  /// The last frame at or before `time`, which is one before the oldest if there is none.
  [[nodiscard]] std::int64_t frame_at(double time) const;
  [[nodiscard]] PackedBody packed(std::size_t actor, std::int64_t frame) const;

  TakeLimits limits_;
  bool endless_;
  std::int64_t block_, oldest_ = 0, latest_ = -1;
  double kept_tick_ = -1;  // The tick of the rate in which the last sample fell.
  bool latest_is_sample_ = true;
  FrameColumn<double> times_;
  std::vector<Track> tracks_;
  std::vector<Stay> stays_;         // One for each of the take's actors.
  std::vector<EventId> event_ids_;  // One for each of the take's events.
  // These hold the memory of names and events that are not in use.
  std::vector<std::string> spare_names_;
  std::vector<Event> spare_events_;
};

}  // namespace auteur
