#include "edit/ball_game.hpp"

#include "camera/mounted/operator.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double play_step = 0.05;  // s between the moments at which the play is read.
constexpr double play_margin = 6;   // s that are read before and after a span, so that its ends are framed as usual.
constexpr double lead_time = 0.5;   // s by which the aim is ahead of the ball.
// The frame holds the ball's path for this many seconds to come, so a pass or a shot is seen with its target.
constexpr double foresight = 1.2;
constexpr double players_share = 0.35;  // How far the aim moves from the ball toward the players near it.
// The aim leans toward the centre, so that the picture holds the pitch and not what lies beyond its edge. These are the
// most that it does so along the pitch and across it, in players' heights. Depth is foreshortened, so it needs more.
constexpr double inward_along = 2.2, inward_across = 7;
constexpr std::size_t players_held = 5;
// In players' heights: how near counts as near the ball, and the least and the most of the frame's height at the ball.
// Only the ball itself can widen the frame beyond that.
constexpr double near_the_ball = 9, tightest_frame = 9, loosest_frame = 14;
// On screen: how far from the centre the ball may be, and how far its path and the players may be.
constexpr double ball_mark = 0.6, play_mark = 0.88;
constexpr std::array play_lags{0.7, 0.45, 0.28, 0.16, 0.08};    // s. The gentlest that holds the ball is taken.
constexpr double play_zoom_lag = 0.9, fastest_play_zoom = 0.3;  // s, and the change in the lens's logarithm a second.
constexpr double longest_lens_fov = 4, shortest_lens_fov = 70;

using Curve = std::vector<double>;
using Moves = HeadMoves<Curve>;

/// The ball and those near it at one moment.
struct Phase {
  std::optional<dvec3> ball{};
  std::vector<Body> players{};  ///< The nearest to the ball, nearest first.
  dvec3 pull{0};                ///< From the ball to where the aim should be.
};

Phase phase_at(const Take& take, std::size_t ball, const Pitch& pitch, double time) {
  const std::optional<Presence> present = take.at(ball, time);
  if (!present) return {};
  Phase phase{point_on(present->body, 0.5)};
  const double reach = near_the_ball * pitch.player_height;
  const auto gap = [&](const Body& body) { return distance(point_on(body, 0.5), *phase.ball); };
  double total = 1;  // The ball counts too, so that a lone player who comes near pulls the aim gradually.
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::optional<Presence> now = take.at(actor, time);
    if (!now || !is_player(now->body)) continue;
    const double weight = std::exp(-squared(gap(now->body) / reach) / 2);
    phase.pull += weight * (point_on(now->body, 0.5) - *phase.ball);
    total += weight;
    phase.players.push_back(now->body);
  }
  phase.pull *= players_share / total;
  const auto lean = [&](const dvec3& axis, double extent, double most) {
    const double off_centre = dot(*phase.ball - pitch.centre, axis) / std::max(extent / 2, reach);
    phase.pull -= axis * (std::clamp(off_centre, -1.0, 1.0) * most * pitch.player_height);
  };
  lean(pitch.along, pitch.length, inward_along);
  lean(cross(pitch.along, dvec3(up)), pitch.width, inward_across);
  std::ranges::stable_sort(phase.players, {}, gap);
  phase.players = {phase.players.begin(), phase.players.begin() + std::min(phase.players.size(), players_held)};
  return phase;
}

class PlayFollower {
 public:
  PlayFollower(const Production& production, const Pitch& pitch, const dvec3& eye, std::vector<Phase> phases)
      : production_(production), pitch_(pitch), eye_(eye), phases_(std::move(phases)) {}

  [[nodiscard]] Moves moves() const {
    const bool fixed = production_.replay.holds_lens;
    const double widest = lens_of(fixed ? production_.style.lens.fov_y : shortest_lens_fov);
    Moves moves;
    for (const double lag : play_lags) {
      moves = aim(lag);
      bool holds_ball = true;
      for (std::size_t step = 0; step < phases_.size() && holds_ball; ++step)
        holds_ball = !phases_[step].ball || reach_to(*phases_[step].ball, moves, step) < play_mark * std::exp(widest);
      if (holds_ball) break;
    }
    Curve lenses(phases_.size(), no_value);
    for (std::size_t step = 0; step < phases_.size(); ++step) {
      if (phases_[step].ball) lenses[step] = wanted_lens(moves, step, *phases_[step].ball);
    }
    moves.lens = ceiling_of(bridged(lenses), play_zoom_lag / play_step, fastest_play_zoom * play_step);
    for (double& lens : moves.lens) lens = fixed ? widest : std::clamp(lens, lens_of(longest_lens_fov), widest);
    return moves;
  }

 private:
  [[nodiscard]] const std::optional<dvec3>& ball_after(std::size_t step, double seconds) const {
    return phases_[std::min(step + static_cast<std::size_t>(seconds / play_step), phases_.size() - 1)].ball;
  }

  // A keener pan also keeps nearer to the ball itself.
  [[nodiscard]] Moves aim(double lag) const {
    const double ease = lag / play_lags[0], ahead = yaw_of(pitch_.centre - eye_);
    Curve pans(phases_.size(), no_value), tilts = pans;
    const auto look = [&](std::size_t step, const dvec3& point) {
      pans[step] = ahead + wrap_angle(yaw_of(point - eye_) - ahead);
      tilts[step] = elevation_of(point - eye_);
    };
    for (std::size_t step = 0; step < phases_.size(); ++step) {
      const Phase& phase = phases_[step];
      if (phase.ball) look(step, ball_after(step, ease * lead_time).value_or(*phase.ball) + ease * phase.pull);
    }
    if (std::ranges::none_of(phases_, [](const Phase& phase) { return phase.ball.has_value(); }))
      look(0, pitch_.centre);
    Moves moves{blurred(bridged(pans), lag / play_step), blurred(bridged(tilts), lag / play_step)};
    slow_down(moves.pan, moves.tilt, to_radians(production_.style.motion.max_turn_rate) * play_step);
    return moves;
  }

  /// The half height at one metre of the frame whose edge the point is on.
  [[nodiscard]] double reach_to(const dvec3& point, const Moves& moves, std::size_t step) const {
    const Projection view(eye_, rotation_at(moves.pan[step], moves.tilt[step]), {production_.style.lens.aspect, 1});
    const dvec3 seen = view.project(point);
    return seen.z > 0 ? std::max(std::abs(seen.x), std::abs(seen.y)) : HUGE_VAL;
  }

  [[nodiscard]] double wanted_lens(const Moves& moves, std::size_t step, const dvec3& ball) const {
    const double player = pitch_.player_height / (2 * distance(eye_, ball) + 1e-6);
    double half = tightest_frame * player;
    for (const Body& body : phases_[step].players) {
      for (const double share : {0.0, 1.0})
        half =
            std::max(half, std::min(reach_to(point_on(body, share), moves, step) / play_mark, loosest_frame * player));
    }
    half = std::max(half, reach_to(ball, moves, step) / ball_mark);
    for (const double share : {0.5, 1.0}) {
      if (const auto& later = ball_after(step, share * foresight))
        half = std::max(half, reach_to(*later, moves, step) / play_mark);
    }
    return std::min(std::log(half), lens_of(shortest_lens_fov));
  }

  const Production& production_;
  const Pitch& pitch_;
  dvec3 eye_;
  std::vector<Phase> phases_;
};

}  // namespace

std::optional<std::size_t> ball_of(const Take& take, std::optional<std::size_t> subject, bool has_events) {
  if (subject) return take.kind(*subject) == BodyKind::ball ? subject : std::nullopt;
  std::vector<std::size_t> balls;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    if (take.kind(actor) == BodyKind::ball) balls.push_back(actor);
  }
  return balls.size() == 1 && !has_events ? std::optional(balls[0]) : std::nullopt;
}

SetUp cover_play(const Production& production, std::size_t ball, const Pitch& pitch, const dvec3& eye, double from,
                 double to) {
  const double start = from - play_margin;
  std::vector<Phase> phases(static_cast<std::size_t>((to - from + 2 * play_margin) / play_step));
  for (std::size_t step = 0; step < phases.size(); ++step)
    phases[step] = phase_at(production.take, ball, pitch, start + static_cast<double>(step) * play_step);
  const Moves moves = PlayFollower(production, pitch, eye, std::move(phases)).moves();
  SetUp set_up{"touchline", {production.take.actors()[ball]}};
  set_up.gantry = to_plain(eye);
  for (int step = 0; from + (step - 2) * play_step < to; ++step) {
    const double place = play_margin / play_step + step - 1;
    set_up.keys.push_back(
        {start + place * play_step,
         {to_plain(eye), rotation_at(spline_at(moves.pan, place), spline_at(moves.tilt, place))},
         production.replay.holds_lens ? production.style.lens.fov_y : fov_of(spline_at(moves.lens, place))});
  }
  return set_up;
}

}  // namespace auteur
