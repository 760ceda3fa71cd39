// What `auteur film` adds for a client or an editor: the sound, the lines, and a video of each shot.
#pragma once
#include "jobs/film/film.hpp"

namespace auteur {

/// Throws InputError for an option that has no video to go on, or a sound that cannot be read.
void check_hand_off(const FilmOptions& options);

/// The frames of a shot with `head` frames before it and `tail` after. In those the camera coasts toward
/// rest, short of any surface, and the take runs on at the speed of the shot's nearest frame. No frame has a
/// transition.
Track with_handles(const Track& track, const Clip& clip, std::int64_t head, std::int64_t tail, double fps,
                   const World& world);

/// Makes the folder of --clips if it is missing, and takes it away again if the run fails. It must outlive the outputs.
class ClipFolder {
 public:
  /// An empty path makes none. Throws InputError.
  explicit ClipFolder(std::filesystem::path folder);
  ClipFolder(const ClipFolder&) = delete;
  ClipFolder& operator=(const ClipFolder&) = delete;
  ~ClipFolder();

 private:
  std::filesystem::path folder_;
  bool is_new_ = false;
};

/// Gives the footage all that the options ask for, and adds the shots' videos to the outputs. Throws InputError.
void add_hand_off(const FilmOptions& options, const World& world, Footage& footage, Outputs& outputs);

}  // namespace auteur
