#pragma once
#include "camera/audition_search.hpp"
#include "camera/carrier.hpp"
#include "camera/cue.hpp"
#include "camera/foliage_watch.hpp"
#include "camera/free/free_mover.hpp"
#include "camera/mounted/mounted_mover.hpp"
#include "camera/notifier.hpp"
#include "camera/observer.hpp"
#include "camera/presenter.hpp"
#include "camera/steered/steered_mover.hpp"
#include "camera/surface_watch.hpp"
#include "camera/zoom.hpp"

namespace auteur {

/// Holds a camera's stages, and runs them in order.
class Camera::Impl {
 public:
  explicit Impl(std::uint64_t seed) : state{.seed = seed}, shake(seed), free_mover_(seed) {}

  /// The input has been checked, and is in the host's conventions.
  void update(const World& world, const Roster& roster, const Shot& asked, Step step);
  void sketch(Sketch& sketch) const;

  int budget = default_budget;
  int director_queries = 0;  ///< Queries that the director has already spent from the next update's budget.
  Comfort comfort;
  Input input;
  CameraState state;
  View shown;     ///< The last view, as the host has it.
  Bridge bridge;  ///< The host's conventions, as they were at the last update.
  AuditionSearch audition_search;
  Shake shake;
  const World* directed_in = nullptr;  ///< The update's World, while its director is deciding.

  class Recorder;
  std::unique_ptr<CameraObserver> observer;
  std::string tape;                      ///< What the observer has recorded.
  std::unique_ptr<std::string> drained;  ///< What the host was last given of the tape, which must stay where it is.

 private:
  void rescale(double scale);
  void audition(const World& world, const Update& update);
  [[nodiscard]] int queries_for_audition() const;
  bool cut(const Update& update);
  void carry_on(const Update& update);
  void set_lens(const Update& update, bool snaps);
  template <class Self>
  static auto& mover_for(Self& self, MovedBy kind) {
    using Mover = std::conditional_t<std::is_const_v<Self>, const CameraMover, CameraMover>;
    return *std::array<Mover*, 3>{&self.free_mover_, &self.steered_mover_,
                                  &self.mounted_mover_}[static_cast<int>(kind)];
  }

  Shot prepared_;
  CutCue cue_;
  Carrier carrier_;
  SurfaceWatch surface_watch_;
  FoliageWatch foliage_watch_;
  FreeMover free_mover_;
  SteeredMover steered_mover_;
  MountedMover mounted_mover_;
  Zoom zoom_;
  Notifier notifier_;
  Presenter presenter_;
};

}  // namespace auteur
