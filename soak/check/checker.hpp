// Judges each frame by the level's exact geometry. docs/development.md gives the rules.
#pragma once
#include <array>
#include <string_view>
#include <vector>

#include "auteur/camera.hpp"
#include "level/level.hpp"

namespace soak {

enum class Fault { crossed, inside, outside, leap, lost, budget, invalid };
inline constexpr auto fault_names =
    std::to_array<std::string_view>({"crossed", "inside", "outside", "leap", "lost", "budget", "invalid"});

/// Where a designer put a camera: on a straight rail, whose ends are the same for a tripod.
struct DollyMount {
  Vec3 start, end;
  std::optional<auteur::Pose> locked{};  ///< The pose of a camera that may not turn.
};

/// What the game knows of one update.
struct Frame {
  auteur::View view;
  auteur::Step step = 0;
  auteur::Input input{};  ///< As far as it steered the camera.
  int budget = auteur::Camera::default_budget;
  auteur::ActorId subject{};
  std::optional<auteur::Body> body{};  ///< The subject's, if it is present.
  bool teleported = false;
  bool excused = false;  ///< The director need not show the subject: it is in first person, or blending to it.
  std::optional<DollyMount> mount{};
};

struct Finding {
  Fault fault;
  std::string_view object{};  ///< The name of the block or room concerned, if there is one.
  int index = 0;              ///< Which block or room that is.
  double amount = 0;          ///< The metres of a leap or to a lost subject, or the queries of an update.
};

struct Verdict {
  std::vector<Finding> findings;  ///< A fault that lasts is found once, in its first frame.
  bool close = false;             ///< The eye is within 0.1 m of a surface.
  double lost_for = 0;            ///< The seconds for which the subject has been lost.
};

class Checker {
 public:
  explicit Checker(const Level& level) : level_(&level), rooms_(level.rooms.size()) {}

  /// Call it after each update, with the level as the camera saw it.
  Verdict check(const Frame& frame);

 private:
  enum class Standing { open, within, shut_out, outside };

  void check_path(const Frame& frame, Verdict& verdict) const;
  void check_place(const Frame& frame, Verdict& verdict);
  void check_rooms(const Frame& frame, Verdict& verdict);
  void check_leap(const Frame& frame, Verdict& verdict);
  void check_sight(const Frame& frame, Verdict& verdict);

  const Level* level_;
  std::optional<Frame> last_;
  std::vector<Standing> rooms_;
  Vec3 velocity_, subject_velocity_;
  bool inside_ = false;
  bool confessed_ = false;  // The last eye was inside a solid, and its View said that it was unsafe.
  double lost_for_ = 0;
};

}  // namespace soak
