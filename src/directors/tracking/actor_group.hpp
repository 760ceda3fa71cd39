// The actors that a steered camera follows, as they are at the moment of the frame.
#pragma once
#include <span>

#include "directors/tracking/tether.hpp"
#include "stage/scaled_actor.hpp"

namespace auteur {

/// One actor, steady between the stage's steps. While it is absent, it stays where it was last.
struct TrackedActor {
  enum class Move { absent, travelled, entered, jumped };

  /// Its lengths are then in units of `scale` metres.
  void observe(const Roster& roster, double time, double game_dt, double scale = 1);
  /// After `observe`: makes the velocity relative to a carrier, and keeps an absent actor's last place inside that.
  void ride(const dvec3& carrier_velocity, double game_dt);
  [[nodiscard]] bool present() const { return move != Move::absent; }
  [[nodiscard]] dvec3 at(double share_of_height) const { return feet + upward * (height * share_of_height); }

  ActorId actor;
  Move move = Move::absent;
  dvec3 feet{}, velocity{}, head{};
  double lasting = 1;  ///< The share of its speed that a camera may start with. The rest came in one step, and may go.
  dvec3 upward{0, 1, 0};
  double yaw = 0, height = 0;
  double span = 0;      ///< Its greatest extent: its height, or the diagonal of its box.
  double overhang = 0;  ///< How much longer than wide it is, at each end.
  std::uint32_t entrances = 0, teleports = 0;
};

/// A weighted group, whose members fade in and out.
class ActorGroup {
 public:
  static constexpr int capacity = 16;

  struct Member {
    TrackedActor tracked;
    double wanted_weight = 1;
    bool leaving = false;
    Spring weight{}, presence{};  ///< The first goes to the wanted weight, and the second to 1.
    Spring3 slip{};               ///< What is left of a jump.

    [[nodiscard]] dvec3 middle() const { return tracked.at(0.5) + slip.value; }
    [[nodiscard]] bool plays() const { return !leaving && tracked.present(); }
  };

  Status set(ActorId actor, double weight);
  Status remove(ActorId actor);
  void dismiss();

  void observe(const Roster& roster, double time, double settle_time, Step step, double scale);
  void ride(const dvec3& carrier_velocity, double game_dt);
  /// Ends every fade.
  void snap();

  [[nodiscard]] std::span<const Member> members() const { return std::span(members_).first(count_); }
  /// The weighted mean of a quantity. Somebody must have been present.
  template <class Of>
  [[nodiscard]] dvec3 mean(Of of) const {
    dvec3 sum(0);
    double total = 0;
    for (const Member& member : members()) {
      sum += std::invoke(of, member) * std::max(member.weight.value, 0.0);
      total += std::max(member.weight.value, 0.0);
    }
    return sum / total;
  }

 private:
  std::span<Member> held() { return std::span(members_).first(count_); }

  std::array<Member, 2 * std::size_t{capacity}> members_{};  // With room for as many that are fading out.
  std::size_t count_ = 0;
};

/// A shot of one subject with the style's lens and motion, and no goals.
Shot bare_shot(ActorId subject, const Style& style);

/// Numbers `shot` as one that the camera is not filming.
void reopen(Shot& shot, const Camera& camera, Opening opening);

/// The limit on a director's own acceleration, for a subject at this speed. Both are in the subject's own units.
double most_acceleration(const Shot& shot, const Camera& camera, double speed);

/// The limit on a director's own turning in `dt`, in radians.
double most_turn(const Shot& shot, const Camera& camera, double dt);

}  // namespace auteur
