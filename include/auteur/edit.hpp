// An Edit is a film as a list of shots. It is a plain value: an Editor makes it, and a ReplayDirector plays it.
// Its times are on the take's clock. Like a saved take, it is in metres, right-handed and Y up, whatever the game's
// Axes.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/shot.hpp"

namespace auteur {

/// Where a camera is at one time, and what it sees through.
struct CameraKey {
  double time = 0;
  Pose pose;
  double fov_y = 60;  ///< The vertical field of view, in degrees.
  bool operator==(const CameraKey&) const = default;
};

/// Where a camera is put, and whom it is to show. It has a mount, or keys, or a sentence.
struct SetUp {
  std::string name;                   ///< The name of the style's shot or behaviour, or of the scene's camera.
  std::vector<std::string> subjects;  ///< The take's names for the actors to hold. The first leads.
  double size = 0.4;                  ///< For a mount: the first subject's height over the frame's.
  std::optional<Mount> mount{};
  std::vector<CameraKey> keys{};  ///< The camera's path, in order of time.
  std::string sentence{};         ///< A shot sentence, for a camera that finds its own place.
  std::optional<double> fov_y{};  ///< For a mount that does not zoom: its field of view, in place of the style's.
  /// For a mount: where the first subject's eyes are on screen. Without them, the frame is fitted round all the
  /// subjects.
  std::optional<double> screen_x{}, screen_y{};
  double roll = 0;               ///< The degrees by which a canted camera leans to its right.
  double handheld = 0;           ///< The degrees of hand-held sway, if that is more than the style's.
  bool is_scene_camera = false;  ///< Whether the keys are those of the scene's camera of this name.
  std::optional<Vec3> gantry{};  ///< For a ball game: the place from which the keys follow the play.
  bool operator==(const SetUp&) const = default;
};

/// One shot of an Edit.
struct EditedShot {
  double from = 0;  ///< The first moment of the take that the shot shows.
  double to = 0;    ///< The moment at which it ends.
  SetUp set_up;
  bool pinned = false;     ///< Whether the user asked for this shot.
  double slow_at = 0;      ///< The moment at which the shot runs at its slowest.
  double slow_motion = 1;  ///< The speed at that moment, above 0 and up to 1. The speed eases down to it and back.
  std::string name{};      ///< The shot's lasting name, such as "G". Its number changes with the shots before it.
  bool locked = false;     ///< Whether notes and recuts must leave the shot as it is.
  std::string remark{};    ///< Any words that a person wants to keep with the shot.
  std::vector<SetUp> runners_up{};  ///< The next best set-ups for the same span, each from another place.
  std::string motion{};  ///< A checksum of where the actors were during the shot, which tells when they have changed.
  bool operator==(const EditedShot&) const = default;

  /// The seconds for which the shot is on screen.
  [[nodiscard]] double length() const;
  /// The moment of the take that is on screen `seconds` into the shot.
  [[nodiscard]] double moment(double seconds) const;
};

/// A film. A shot whose `from` is not the `to` of the one before jumps in time, forward or back.
struct Edit {
  std::vector<EditedShot> shots;
  double aspect = 16.0 / 9.0;   ///< The shape of the frame that the shots were composed for.
  double frame_rate = 60;       ///< The cuts fall on frames of this rate.
  std::uint64_t seed = 0;       ///< The seed of the cameras that film the shots.
  int names_used = 0;           ///< How many lasting names have been given out, so that none is given twice.
  std::string scene{};          ///< The name of the scene, if the caller gave one.
  std::optional<Box> bounds{};  ///< The box round the scene's level, if the caller gave one.
  bool operator==(const Edit&) const = default;

  /// The seconds for which the film runs.
  [[nodiscard]] double length() const;
};

/// Returns the text of an `.edit` file. It leaves out the keys of sentences, of the scene's cameras and of ball games,
/// which Editor::resume films again.
std::string write_edit(const Edit& edit);

/// Reads the UTF-8 text of an `.edit` file. If it is refused, `edit` is untouched and `error` is "name:line: cause".
Status read_edit(std::string_view text, std::string_view name, Edit& edit, std::string& error);

}  // namespace auteur
