#pragma once
#include "auteur/shot.hpp"
#include "stage/crowd.hpp"
#include "stage/forecast.hpp"
#include "stage/scaled_actor.hpp"

namespace auteur {

template <class T>
using PerSubject = std::array<T, Shot::max_subjects>;

/// When a forecast is made, and how far it looks.
struct Moment {
  double time = 0;          ///< On the stage's clock.
  float pace = 1;           ///< Game seconds in a real second.
  float interval = 0;       ///< Real seconds in a step.
  vec3 carrier_velocity{};  ///< Of the lift or vehicle that the lead rides in. Forecasts are of motion within it.
};

/// The subjects of one shot, as one camera has been watching them.
class Cast {
 public:
  /// Notes where the subjects are at `time`, which may be a little later than the stage's own. Movement within
  /// `slack` of a body's height is tremor, and is ignored. From then on every length here is in units of `scale`
  /// metres, as the shot's must be.
  void observe(const Roster& roster, const Shot& shot, double time, double slack, double scale = 1);
  /// Takes each subject's place and facing as they are, with no lag: for a cut.
  void catch_up();
  /// Moves what it remembers along with the lift or vehicle that carries the lead.
  void carry(const dvec3& by);
  /// Centres the probe on the leading subject, and fills the forecasts.
  void forecast(Probe& probe, const Moment& moment, int queries);

  /// After a forecast: fills the crowd with the subjects, and whoever else may come within `reach` of the first.
  void gather_crowd(const Roster& roster, const dvec3& origin, const Moment& moment, float reach);

  /// Whether the leading subject is another actor than at the observation before.
  [[nodiscard]] bool has_new_lead() const { return new_lead_; }
  /// A subject as it was last observed, less its tremor, standing still.
  [[nodiscard]] dvec3 steady_feet(int subject) const { return watches_[subject].held; }
  /// The bridge from the host's conventions to the cast's units.
  [[nodiscard]] Bridge bridge() const { return roster_->bridge.scaled(scale_); }
  [[nodiscard]] const ScaledActor& actor(int subject) const { return watches_[subject].actor; }

  std::array<ActorForecast, Shot::max_subjects> forecasts{};
  Crowd crowd;
  int count = 0;
  bool frames_lead = true;  ///< Whether the lead must be in frame to count as seen, and not just in clear line.
  bool still = false;       ///< Whether nobody has moved or turned since the forecast before.

 private:
  struct Watch {
    ActorId id;
    ScaledActor actor{};               // Valid during an update.
    std::optional<float> front{};      // The yaw that the shot gives in place of the actor's own.
    std::optional<float> spun_from{};  // Its yaw before it began to spin, while it does.
    std::uint32_t entrances = 0, teleports = 0;
    dvec3 feet{}, held{};  // As observed, and less the tremor.
    bool moved = true;
    double time = 0;
    float yaw = 0, heading = 0;  // The actor's own less its tremor, and the lagging one.
    float gravity = 10;
    Momentum momentum;
  };

  static void catch_up(Watch& watch);
  float yaw_to_follow(Watch& watch, const Footing& now) const;
  static bool forecast_facing(Watch& watch, ActorForecast& forecast, float yaw, float elapsed, float interval);
  void read_script(const Watch& watch, ActorForecast& forecast, const Moment& moment, const dvec3& feet) const;
  void measure_momentum(Watch& watch, const Footing& now, const Moment& moment, float elapsed, bool grounded) const;
  // A forecast may be for a moment just past, but the World has the carrier where it is now.
  [[nodiscard]] dvec3 carried_since(const Moment& moment) const {
    return dvec3(moment.carrier_velocity) * (observed_at_ - moment.time);
  }

  std::array<Watch, Shot::max_subjects> watches_{};
  const Roster* roster_ = nullptr;  // Valid during an update.
  bool new_lead_ = false;
  double scale_ = 1;
  double stage_time_ = 0, observed_at_ = 0;
};

}  // namespace auteur
