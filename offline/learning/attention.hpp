// What a player looked at, and how they moved the camera (Burelli 2012, sections 4.1 and 8.1.2).
#pragma once
#include <ostream>

#include "auteur/world.hpp"
#include "files/play_log.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "learning/gaze.hpp"

namespace auteur {

/// One player's logs, on one clock.
struct PlaySession {
  std::string player;
  Take take;
  std::size_t avatar = 0;  ///< Its index in the take.
  Track camera;            ///< Not empty.
  AreaLog areas;
  std::vector<GazeSample> gaze{};  ///< Degrees from the screen's centre, x right and y up. Empty without a tracker.
  dvec2 screen{44, 26};            ///< The picture's width and height, in degrees at the player's eye.
};

struct AttentionRecord {
  std::string player;
  AreaStay stay;
  double camera_speed = 0;      ///< m/s, relative to the avatar.
  std::vector<double> looks{};  ///< Shares of the record's time: one for each of the log's `looks`.
};

struct AttentionLog {
  std::vector<std::string> looks;  ///< "avatar", then each kind in alphabetical order, as "KIND" and "KIND.far".
  std::vector<std::string> statistics;
  std::vector<AttentionRecord> records;
};

/// A record for each stay, but for those in which the avatar, the camera or the eye was logged under half of the time.
AttentionLog measure_attention(const World& world, const ObjectKinds& kinds, const PlaySession& session);

/// Stays of `seconds` each. One takes the area that fills most of it, and its share of each play statistic.
AreaLog cut_by_time(const AreaLog& areas, double seconds);

/// The columns player,start,end,area,camera.speed, then look.KIND and play.NAME.
void write_attention_csv(const AttentionLog& log, std::ostream& out);

}  // namespace auteur
