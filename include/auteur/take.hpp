// A Take is what a Stage held over time. It is in metres, right-handed and Y up, whatever the game's Axes.
#pragma once
#include <any>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/presence.hpp"
#include "auteur/stage.hpp"

namespace auteur {

/// How much a Take keeps of a game. Its memory is about 56 bytes times `seconds`, `rate` and `actors`.
struct TakeLimits {
  /// The seconds that are kept, from 0.1 to 86,400. Infinity keeps everything: the take then allocates as it grows, and
  /// of the other limits only `rate` holds.
  double seconds = 30;
  int actors = 16;          ///< The most actors on the stage at once, present or absent, from 1 to 10,000.
  double rate = 30;         ///< The most samples a second, from 5 to 1,000. Bodies are interpolated between them.
  int events = 256;         ///< The most events that are kept, up to 100,000. Beyond that, the first to end is dropped.
  int removed_actors = 64;  ///< The most removed actors that are kept, up to 100,000. The first to go is then dropped.
};

/// Where an actor was at one time: one row of a take.
struct Sample {
  double time = 0;
  Body body;
  /// Whether the actor jumped here. If left out: whether the step is over 5 m, and three times the step before.
  std::optional<bool> teleport{};
  bool faces_travel = false;  ///< Replaces `body.yaw` with the direction of travel.
};

/// Holds who was where, and what they did. Either record it from a Stage, or add each actor's samples.
/// It knows an actor by an index into `actors()`, and a call that is given any other index is undefined.
class Take {
 public:
  /// A time within this many seconds of a sample's counts as that sample's, since files round their times.
  static constexpr double time_tolerance = 1e-4;
  /// A recording cuts a longer name or action down to this many bytes.
  static constexpr std::size_t longest_name = 47;

  Take();
  Take(const Take&);
  Take(Take&&) noexcept;
  Take& operator=(const Take&);
  Take& operator=(Take&&) noexcept;
  ~Take();

  /// Empties the take, and sets aside all the memory that `record` needs.
  Status begin_recording(const TakeLimits& limits = {});
  /// Notes the stage's actors and events. Call it each frame, after placing them, and always with the same stage. It
  /// does not allocate. If the stage has more actors than the limit, it records those that fit, and fails.
  Status record(const Stage& stage);

  /// Adds an actor from its samples, which are in order of time and of one kind. A take that is recording refuses it.
  Status add(std::string name, const std::vector<Sample>& samples, std::string team = {});
  /// Replaces the events, whose actors are {index, 1}. `beats` is empty, or names the beat of each event.
  Status set_events(std::vector<Event> events, std::vector<std::string> beats = {});
  /// Returns a copy of the span, with a sample to spare at each end and the events that overlap it. Every actor keeps
  /// its index. The copy is not recording.
  [[nodiscard]] Take excerpt(double from, double to) const;

  /// The text of the file that `auteur film --take` reads.
  [[nodiscard]] std::string to_csv() const;
  /// The text of the file that `auteur film --events` reads. An event that has no end lasts until the take's.
  [[nodiscard]] std::string events_to_csv() const;

  /// The actors' names, which all differ. A recording gives a long-gone actor's index to a new one.
  [[nodiscard]] const std::vector<std::string>& actors() const;
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// Finds an actor of the recorded stage, even one that has been removed. An actor that was added is {index, 1}.
  [[nodiscard]] std::optional<std::size_t> find(ActorId actor) const;
  /// The time of the first sample, which may be before 0.
  [[nodiscard]] double start() const;
  /// The time of the last sample, counted from 0 and not from `start`.
  [[nodiscard]] double duration() const;
  /// Interpolates between samples, and returns nothing while the actor is absent.
  [[nodiscard]] std::optional<Presence> at(std::size_t actor, double time) const;
  [[nodiscard]] BodyKind kind(std::size_t actor) const;
  /// The actor's team, which is empty if it is in none.
  [[nodiscard]] const std::string& team(std::size_t actor) const;
  /// What ActorHistory::scale is for the actor at its tallest.
  [[nodiscard]] double scale(std::size_t actor) const;
  /// The events, in order of start. Their actors are {index, 1}.
  [[nodiscard]] const std::vector<Event>& events() const;
  /// The name of each event's beat. It is empty if none were given.
  [[nodiscard]] const std::vector<std::string>& beats() const;
  /// The memory that the take holds.
  [[nodiscard]] std::size_t bytes() const;

  /// Says where an actor's point of some name is at some time, or gives nothing if it has no such point.
  using Anchors = std::function<std::optional<Vec3>(std::string_view name, double time)>;
  void set_anchors(std::size_t actor, Anchors anchors);
  [[nodiscard]] std::optional<Vec3> anchor(std::size_t actor, std::string_view name, double time) const;

  /// What every sample has, and how it joins the one before. A whole Body would double the memory of a long take.
  struct Key {
    double time = 0;
    Vec3 feet;
    double yaw = 0, height = 0, radius = 0;
    int run = 0;  ///< As Presence::run.
    bool after_gap = false, faces_travel = false;
  };
  /// The actor's samples. A take that is recording keeps them packed and returns none, so ask an excerpt of it.
  [[nodiscard]] const std::vector<Key>& keys(std::size_t actor) const;
  /// The whole body at the actor's key of this index.
  [[nodiscard]] Body body(std::size_t actor, std::size_t key) const;

  std::any user_data;  ///< Anything that should travel with the take and its copies. The library never reads it.

 private:
  friend struct TakeContents;
  std::unique_ptr<struct TakeContents> contents_;
};

}  // namespace auteur
