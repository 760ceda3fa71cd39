#pragma once
#include "auteur/camera.hpp"
#include "search/scout.hpp"

namespace auteur {

/// The share of a subject's height by which it may tremble without moving the camera.
double tremor_slack(const Shot& shot);

/// How far from the leading subject an actor can be and still get in the way of a camera at `eye`, or of one yet to be
/// placed.
float crowd_reach(const Objective& objective, const std::optional<vec3>& eye);

/// An audition: a scout's search for a shot that is not being filmed yet.
class AuditionSearch {
 public:
  /// With fewer than these left in an update, it waits for the next.
  static constexpr int least_queries = 8;

  void start(const Shot& shot, const Random& random);
  void end() { result_.reset(); }

  [[nodiscard]] bool running() const { return result_ && !result_->finished; }
  [[nodiscard]] const std::optional<Audition>& result() const { return result_; }
  [[nodiscard]] const Scout& scout() const { return scout_; }

  /// Returns the metres in the unit of the search, which suits the auditioned shot's own lead.
  double choose_scale(const Roster& roster);
  /// Searches on with whatever the probe has left. The probe and the velocity are in that unit, and the result in
  /// metres.
  void resume(Probe& probe, const Roster& roster, float pace, const vec3& carrier_velocity);

 private:
  void report(Probe& probe);

  Shot shot_;
  bool converted_ = false;  // From the host's conventions, which are not known until an update.
  double scale_ = 1;
  Cast cast_;
  Objective objective_;
  Scout scout_;
  std::optional<Audition> result_;
};

}  // namespace auteur
