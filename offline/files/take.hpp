// Who was where, and when.
#pragma once
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/stage.hpp"
#include "files/conventions.hpp"

namespace auteur {

/// One row of a take.
struct Sample {
  double time = 0;
  Body body;
  /// Whether the actor jumped here. If left out: whether the step is over 5 m, and three times the step before.
  std::optional<bool> teleport{};
  bool faces_travel = false;  ///< Replaces `body.yaw` with the direction of travel.
};

/// An actor at one moment.
struct Presence {
  Body body;
  int run = 0;  ///< Counts the unbroken stretches of its path: it changes at a teleport and at a return.
};

/// Frames `first` up to, and without, `end`. Frame i is at i / fps.
struct FrameSpan {
  std::ptrdiff_t first = 0, end = 0;
  bool operator==(const FrameSpan&) const = default;
};

class Take {
 public:
  /// s. A time this near to a sample's counts as that sample's, since files round their times.
  static constexpr double time_tolerance = 1e-4;

  /// Adds an actor from its samples, which are in order of time, and returns its index. They are all of one kind.
  std::size_t add(std::string name, const std::vector<Sample>& samples, std::string team = {});

  /// The names, by index: in the order added, which for a take that was read is alphabetical.
  [[nodiscard]] const std::vector<std::string>& actors() const { return names_; }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// s: the time of the first sample, which may be before 0. A film of the take begins here.
  [[nodiscard]] double start() const { return start_.value_or(0); }
  /// s: the time of the last sample, counted from 0 and not from `start`.
  [[nodiscard]] double duration() const { return duration_; }

  /// Interpolates. Nothing while the actor is absent.
  [[nodiscard]] std::optional<Presence> at(std::size_t actor, double time) const;

  [[nodiscard]] BodyKind kind(std::size_t actor) const {
    return paths_.at(actor).bodies.empty() ? BodyKind::person : paths_[actor].bodies[0].kind;
  }
  /// It is empty if the actor is in no team.
  [[nodiscard]] const std::string& team(std::size_t actor) const { return paths_.at(actor).team; }
  /// What ActorHistory::scale is for the actor at its tallest.
  [[nodiscard]] double scale(std::size_t actor) const { return paths_.at(actor).scale; }

  /// Says where an actor's point of some name is at some time, or gives nothing if it has no such point.
  using Anchors = std::function<std::optional<Vec3>(std::string_view name, double time)>;
  void set_anchors(std::size_t actor, Anchors anchors) { paths_.at(actor).anchors = std::move(anchors); }
  [[nodiscard]] std::optional<Vec3> anchor(std::size_t actor, std::string_view name, double time) const {
    return paths_.at(actor).anchors ? paths_[actor].anchors(name, time) : std::nullopt;
  }

  /// What every sample has, and how it joins the one before. A whole Body would double the memory of a long take.
  struct Key {
    double time = 0;
    Vec3 feet;
    double yaw = 0, height = 0, radius = 0;
    int run = 0;  ///< As Presence::run.
    bool after_gap = false, faces_travel = false;
  };
  [[nodiscard]] const std::vector<Key>& keys(std::size_t actor) const { return paths_.at(actor).keys; }
  /// The whole body at the actor's key of this index.
  [[nodiscard]] Body body(std::size_t actor, std::size_t key) const;

  Conventions conventions;  ///< Those of its table, and so of the events, hints and rigs that go with it.

 private:
  struct Path {
    std::vector<Key> keys;
    std::vector<Body> bodies{};  ///< One for each key, or none if the keys say all that there is.
    std::string team{};
    double scale = 1;
    Anchors anchors{};
  };

  std::vector<std::string> names_;
  std::vector<Path> paths_;
  std::optional<double> start_;
  double duration_ = 0;
};

/// Whether a body is an upright person who is described by its feet, yaw, height and radius alone.
inline bool is_plain(const Body& body) {
  return body.kind == BodyKind::person && body.pitch == 0 && body.roll == 0 && !body.head && !body.length &&
         !body.head_size && !body.head_yaw;
}

/// Throws InputError.
Take read_take(const std::filesystem::path& path, const Conventions& conventions = {});
Take read_take(Table& table);

/// What suggests a mistyped name, for the user to read: an actor with a lone row, or two that differ only in case.
std::vector<std::string> notes_on(const Take& take);

/// Plays a take on a Stage of its own. The take must outlive it.
class TakePlayer {
 public:
  /// Every actor is absent until the first `play_to`.
  explicit TakePlayer(const Take& take);

  /// Has `play_to` announce each event `delay` seconds before its start. They are in order of start.
  void tell(std::vector<Event> events, double delay);

  /// Lets cameras read the take in place of their forecasts. The player must not be moved afterwards.
  void foresee();

  /// Advances the stage to `time` of the take, which never goes back, and places, teleports or withdraws each actor.
  /// It sets the anchors that the events told so far name.
  /// Returns the step, for Camera::update.
  double play_to(double time);

  [[nodiscard]] const Take& take() const { return *take_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }
  /// s by which the stage's clock is ahead of the take's. A stage starts at 0, and a take may start sooner.
  [[nodiscard]] double lead() const { return lead_; }
  /// The stage's id for the take's actor of this index.
  [[nodiscard]] ActorId id(std::size_t actor) const { return cast_.at(actor).id; }

 private:
  struct Role {
    ActorId id;
    std::optional<int> run{};  ///< Nothing while absent.
  };

  void set_anchors(double time);

  const Take* take_;
  Stage stage_;
  std::vector<Role> cast_;
  std::vector<Event> events_;
  std::vector<std::size_t> anchored_;  ///< The indices of the events that are told, not over, and name an anchor.
  std::size_t told_ = 0;
  double lead_, time_ = 0, delay_ = 0;
};

}  // namespace auteur
