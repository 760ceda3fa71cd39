#include "grammar/coverage.hpp"

#include "grammar/line.hpp"
#include "picture/clutter.hpp"

namespace auteur {
namespace {

// A set-up's ideal. Both of a mirrored pair share it, so they match unless the level prevents it.
struct Ideal {
  std::string_view name;
  double frame;                  // m: the frame's height at the face, or the least for a group.
  std::array<double, 4> lenses;  // mm on a full frame, the best first.
  double bearing;                // Degrees from the eyeline.
  double play;                   // Degrees between the bearings that are tried.
  double screen_x;
};
constexpr std::array<Ideal, 6> ideals{{{"master", 2.3, {35, 28, 24, 18}, 0, 15, 0},
                                       {"two-shot", 1.25, {50, 35, 28, 24}, 62, 8, 0},
                                       {"over-the-shoulder", 0.85, {85, 65, 100, 50}, 18, 3, 0.3},
                                       {"angular-single", 0.66, {50, 65, 35, 85}, 34, 6, 0.25},
                                       {"close-up", 0.5, {65, 85, 50, 35}, 28, 6, 0.2},
                                       {"entrance", 2.1, {35, 50, 28, 24}, 35, 14, 0}}};
constexpr int bearings_each_way = 4, master_bearings = 24;
constexpr double sensor_height = 24;  // mm

constexpr double room = 0.22, elbow_room = 0.2;                             // m from the level, and from anyone.
constexpr double crown_line = 0.86;                                         // On screen.
constexpr double group_reach = 0.6, shoulder_x = 0.72, heads_apart = 0.25;  // On screen.
constexpr double turned_away = to_radians(55.0);  // Beyond this from its partner, a face has an eyeline of its own.
// Flaws.
constexpr double lens_flaw = 0.05, bearing_flaw = 0.025, side_flaw = 0.25, clutter_flaw = 4, hidden_flaw = 2;
constexpr double ruled_out = 3;

double fov_of_lens(const Gathering& gathering, const Ideal& ideal, int lens) {
  return gathering.fov_y.value_or(Lens::fov_of(ideal.lenses.at(lens), sensor_height));
}

// The camera points so that `point` is at a place on screen.
Tripod aimed(const dvec3& eye, const dvec3& point, const dvec2& screen, double fov_y, double aspect) {
  const dvec2 half = half_frame(Lens{fov_y, aspect});
  return {{to_plain(eye), rotation_at(yaw_of(point - eye) + std::atan(screen.x * half.x),
                                      elevation_of(point - eye) - std::atan(screen.y * half.y))},
          fov_y};
}

class CoverPlanner {
 public:
  CoverPlanner(const Cover& cover, const Gathering& gathering)
      : cover_(cover),
        gathering_(gathering),
        ideal_(ideals.at(static_cast<int>(cover.kind))),
        on_(gathering.actors[cover.on]) {
    if (cover.kind == Cover::Kind::master) {
      for (const int member : gathering.group) shown_.push(member);
    } else {
      shown_.push(cover.on);
      if (cover.kind == Cover::Kind::two_shot && cover.toward >= 0) shown_.push(cover.toward);
    }
    eyeline_ = cover.toward >= 0 ? gathering.actors[cover.toward].head - on_.head : dvec3(on_.facing);
    if (gathering.audience) side_ = Line{on_.head, eyeline_}.left_of(*gathering.audience) >= 0 ? 1 : -1;
    const bool looks_away = std::abs(wrap_angle(yaw_of(eyeline_) - yaw_of(dvec3(on_.facing)))) > turned_away;
    if (looks_away && (cover.kind == Cover::Kind::single || cover.kind == Cover::Kind::close_up)) eyeline_ = on_.facing;
  }

  // Flaws that need no query are counted first, so that few places have to be tried against the level.
  std::optional<Tripod> place(const World& world, int queries) {
    Options options = options_in_the_open();
    std::optional<Tripod> best;
    for (Tripod& tripod : options) {
      if (tripod.flaws >= (best ? best->flaws : ruled_out) || queries < 2 + shown_.size() + bust_points) break;
      tripod.flaws += flaws_in_level(tripod, world, queries);
      if (tripod.flaws < (best ? best->flaws : ruled_out)) best = tripod;
    }
    return best;
  }

 private:
  using Options = Few<Tripod, 4 * master_bearings>;

  [[nodiscard]] double frame_of_ideal() const {
    return ideal_.frame * on_.scale / cover_.inflection.size + room_for_big_head(on_);
  }

  // The best come first.
  [[nodiscard]] Options options_in_the_open() const {
    Options options;
    const bool is_master = cover_.kind == Cover::Kind::master;
    for (int lens = 0; lens < (gathering_.fov_y ? 1 : std::ssize(ideal_.lenses)); ++lens) {
      for (int turn = is_master ? 0 : -bearings_each_way; turn <= (is_master ? master_bearings - 1 : bearings_each_way);
           ++turn) {
        const double yaw = yaw_of(eyeline_) + side_ * to_radians(ideal_.bearing + turn * ideal_.play);
        Tripod tripod =
            cover_.is_of_a_group() ? group_view(yaw, fov_of_lens(gathering_, ideal_, lens)) : close_view(yaw, lens);
        judge(tripod, lens_flaw * lens + (is_master ? 0 : bearing_flaw * squared(turn)));
        if (tripod.flaws < ruled_out) options.push(tripod);
      }
    }
    std::ranges::sort(options, {}, &Tripod::flaws);
    return options;
  }

  [[nodiscard]] Tripod close_view(double yaw, int lens) const {
    const double fov_y = fov_of_lens(gathering_, ideal_, lens);
    const double frame = frame_of_ideal();
    // The camera is half way between the heights of the two pairs of eyes, so that each looks a little up or down.
    const double elevation =
        std::clamp(elevation_of(eyeline_) / 2, -0.17, 0.17) + to_radians(cover_.inflection.elevation);
    const dvec3 way(direction_at(static_cast<float>(yaw), static_cast<float>(elevation)));
    const double looks_right = std::sin(yaw_of(eyeline_) - yaw);
    const double y = std::clamp(crown_line - 2 * above_the_eyes * head_size_of(on_.body) / frame, 0.15, 0.55) +
                     cover_.inflection.screen_y;
    // One who comes in is filmed from beyond the group if there is room, so as not to walk into the lens.
    const double least_range = cover_.kind == Cover::Kind::entrance && lens < 2 ? length(eyeline_) + on_.scale : 0;
    return aimed(on_.head + way * std::max(frame / (2 * half_frame(Lens{fov_y}).y), least_range), on_.head,
                 {std::copysign(ideal_.screen_x, -looks_right), y}, fov_y, gathering_.aspect);
  }

  // The camera stands back until every head is well inside the frame.
  [[nodiscard]] Tripod group_view(double yaw, double fov_y) const {
    const dvec2 half = half_frame(Lens{fov_y, gathering_.aspect});
    const dvec3 way(
        direction_at(static_cast<float>(yaw), static_cast<float>(to_radians(4 + cover_.inflection.elevation))));
    const dvec3 right = unit_or(cross(dvec3(up), way), dvec3(1, 0, 0));
    dvec3 low(HUGE_VAL), high(-HUGE_VAL);
    const auto local = [&](int member) {
      const dvec3 at = gathering_.actors[member].head - on_.head;
      return dvec3(dot(at, right), at.y, dot(at, way));
    };
    for (const int member : shown_) low = glm::min(low, local(member)), high = glm::max(high, local(member));
    const dvec3 middle = (low + high) / 2.0;
    double range = middle.z + (frame_of_ideal() + (high.y - low.y) / 2) / (2 * half.y);
    for (const int member : shown_)
      range = std::max(range, local(member).z + std::abs(local(member).x - middle.x) / (group_reach * half.x));
    const dvec3 centre = on_.head + right * middle.x + dvec3(up) * middle.y + way * middle.z;
    return aimed(centre + way * (range - middle.z), centre, {0, 0.4 + cover_.inflection.screen_y}, fov_y,
                 gathering_.aspect);
  }

  void judge(Tripod& tripod, double flaws) const {
    const Picture picture({tripod.pose, Lens{tripod.fov_y, gathering_.aspect}}, gathering_.actors);
    const dvec3& eye = picture.projection.eye;
    tripod.screen = glm::clamp(dvec2(picture.place_of(cover_.on)), -1.0, 1.0);
    tripod.size = picture.size_of(cover_.on);
    const auto is_upon = [&](const ActorState& state) {
      return distance_to_box(state.body, eye) < elbow_room * state.scale;
    };
    const bool crosses =
        cover_.kind != Cover::Kind::master && cover_.toward >= 0 && gathering_.audience &&
        side_ * Line{on_.head, gathering_.actors[cover_.toward].head - on_.head}.left_of(eye) < 0.1 * on_.scale;
    if (std::ranges::any_of(gathering_.actors, is_upon) || crosses) flaws += ruled_out;
    if (cover_.kind == Cover::Kind::master) {
      tripod.flaws = flaws + master_flaws(picture);
      return;
    }
    const bool has_shoulder = cover_.kind == Cover::Kind::over_the_shoulder;
    flaws += 1 - expression_of(picture, cover_.on) +
             crowding_of(picture, cover_.on, has_shoulder || cover_.is_of_a_group() ? cover_.toward : -1);
    if (has_shoulder) {
      const dvec3 at = cover_.toward >= 0 ? picture.place_of(cover_.toward) : dvec3(0);
      const bool is_foreground =
          at.z > 0.3 * picture.place_of(cover_.on).z && std::abs(at.x) < 1 && std::abs(at.y) < 0.95;
      flaws += is_foreground ? 4 * squared(std::abs(at.x) - shoulder_x) : ruled_out;
    }
    tripod.flaws = flaws;
  }

  // A master shows faces and not backs, with nobody behind another and nobody looming.
  [[nodiscard]] double master_flaws(const Picture& picture) const {
    double flaws = 0, best_face = 0;
    for (const int member : shown_) {
      best_face = std::max(best_face, expression_of(picture, member));
      flaws += 0.4 * squared(std::min(picture.face_of(member), 0.0));
      for (const int other : shown_) {
        const dvec3 at = picture.place_of(member), beside = picture.place_of(other);
        if (other < member)
          flaws +=
              std::max(1 - std::abs(at.x - beside.x) / heads_apart, 0.0) + 0.3 * squared(std::log(at.z / beside.z));
      }
    }
    const auto way_to = [&](const dvec3& place) { return unit_or(level_part(place - on_.head), dvec3(0)); };
    return flaws + 0.5 * (1 - best_face) +
           (gathering_.audience ? side_flaw * (1 - dot(way_to(*gathering_.audience), way_to(picture.projection.eye)))
                                : 0);
  }

  // A clear line from a face also proves that the place is inside the level.
  [[nodiscard]] double flaws_in_level(const Tripod& tripod, const World& world, int& queries) const {
    if (--queries, world.blocked(to_plain(on_.head), tripod.pose.position, solid)) return ruled_out;
    if (--queries, world.overlaps(tripod.pose.position, room * std::min(on_.scale, 1.0), blocks_camera))
      return ruled_out;
    queries -= shown_.size() + bust_points;
    const Picture picture({tripod.pose, Lens{tripod.fov_y, gathering_.aspect}}, gathering_.actors, &world);
    const auto hidden = std::ranges::count_if(shown_, [&](int member) { return !picture.shows(member); });
    return hidden_flaw * static_cast<double>(hidden) +
           clutter_flaw * clutter_before(picture, cover_.on) / shown_.size();
  }

  const Cover& cover_;
  const Gathering& gathering_;
  const Ideal& ideal_;
  const ActorState& on_;
  Few<int, Shot::max_subjects> shown_;
  dvec3 eyeline_{};
  double side_ = 1;  // 1 if the audience is to the left of the eyeline, and -1 if it is to the right.
};

}  // namespace

std::string_view Cover::name() const { return ideals.at(static_cast<int>(kind)).name; }

double frame_for(double tension) {
  return ideals.at(static_cast<int>(Cover::stages.at(Cover::stage_at(tension)))).frame;
}

double room_for_big_head(const ActorState& actor) {
  constexpr double frames_a_head = 2;  // As in a close-up.
  // One who sits or crouches has the head of someone taller.
  const double usual = head_size_of({.height = std::max(actor.body.height, Body{}.height * actor.scale)});
  return frames_a_head * std::max(head_size_of(actor.body) - usual, 0.0);
}

std::optional<Tripod> place_cover(const Cover& cover, const Gathering& gathering, const World& world, int queries) {
  return CoverPlanner(cover, gathering).place(world, queries);
}

}  // namespace auteur
