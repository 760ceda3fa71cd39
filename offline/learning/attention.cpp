#include "learning/attention.hpp"

#include <fmt/ostream.h>
#include <fmt/ranges.h>

#include <set>

#include "geometry/csv_cell.hpp"
#include "learning/sight.hpp"

namespace auteur {
namespace {

// Degrees from the gaze within which an object is looked at: about the fovea's radius, and a tracker's error.
constexpr double gaze_reach = 1;
// Without gaze, an object counts less and less, out to this share of the way from the centre to the top of the frame.
constexpr double centre_reach = 0.5;
// A step between samples that is longer than this many usual ones holds lost samples.
constexpr double steps_in_loss = 1.5;
constexpr double least_coverage = 0.5;

// A span of time in which the player's look is known.
struct Moment {
  double time = 0, length = 0;
  bool attends = true;  // False in a saccade.
  dvec2 degrees{};
};

void give_lengths(std::vector<Moment>& moments) {
  std::ranges::stable_sort(moments, {}, &Moment::time);
  std::vector<double> steps;
  for (std::size_t i = 1; i < moments.size(); ++i) {
    moments[i - 1].length = moments[i].time - moments[i - 1].time;
    if (moments[i - 1].length > 0) steps.push_back(moments[i - 1].length);
  }
  if (steps.empty()) return;
  const auto usual = steps.begin() + std::ssize(steps) / 2;
  std::ranges::nth_element(steps, usual);
  moments.back().length = *usual;
  for (Moment& moment : moments) {
    if (moment.length > steps_in_loss * *usual) moment.length = *usual;
  }
}

std::vector<Moment> moments_of(const PlaySession& session) {
  std::vector<Moment> moments;
  const std::vector<GazeLabel> labels = label_gaze(session.gaze);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const auto& [time, at] = session.gaze[i];
    if (!at) continue;
    const bool attends = labels[i] == GazeLabel::fixation || labels[i] == GazeLabel::pursuit;
    moments.push_back({.time = time, .attends = attends, .degrees = *at});
  }
  if (session.gaze.empty()) {
    // A track's frames may be uneven or sparse, and it is known between them.
    for (std::size_t i = 1; i < session.camera.size(); ++i)
      moments.push_back({session.camera[i - 1].time, session.camera[i].time - session.camera[i - 1].time});
  } else {
    give_lengths(moments);
  }
  std::erase_if(moments, [&](const Moment& moment) {
    return moment.time < session.camera.front().time || moment.time > session.camera.back().time;
  });
  return moments;
}

class AttentionMeter {
 public:
  AttentionMeter(const World& world, const ObjectKinds& kinds, const PlaySession& session)
      : world_(world), session_(session), moments_(moments_of(session)) {
    std::set<std::string> names;
    for (const auto& [actor, object] : kinds) names.insert(object.kind);
    names.erase(looks_.front());
    for (const std::string& name : names) looks_.insert(looks_.end(), {name, name + ".far"});
    for (const std::string& actor : session.take.actors()) {
      Role& role = roles_.emplace_back();
      const auto found = kinds.find(actor);
      if (found == kinds.end()) continue;
      role.radius = found->second.radius;
      if (found->second.kind != avatar_kind) role.look = std::ranges::find(looks_, found->second.kind) - looks_.begin();
    }
    roles_.at(session.avatar).look = 0;
  }

  [[nodiscard]] const std::vector<std::string>& looks() const { return looks_; }

  [[nodiscard]] std::optional<AttentionRecord> record(const AreaStay& stay) {
    AttentionRecord record{session_.player, stay, camera_speed(stay), std::vector<double>(looks_.size())};
    const std::vector<std::size_t> actors = actors_in(stay);
    double covered = 0;
    auto moment = std::ranges::partition_point(
        moments_, [&](const Moment& each) { return each.time + each.length <= stay.start; });
    for (; moment != moments_.end() && moment->time < stay.end; ++moment) {
      const double from = std::max(moment->time, stay.start);
      const double share = (std::min(moment->time + moment->length, stay.end) - from) / (stay.end - stay.start);
      const std::optional<Presence> avatar = session_.take.at(session_.avatar, from);
      if (!avatar) continue;
      covered += share;
      const std::optional<Glance> glance = glance_of(*moment, from);
      if (!glance) continue;
      set_stage(actors, from, to_glm(avatar->body.feet), glance->view.eye);
      weigh(*glance);
      for (std::size_t look = 0; look < looks_.size(); ++look) record.looks[look] += share * weights_[look];
    }
    return covered >= least_coverage ? std::optional(record) : std::nullopt;
  }

 private:
  struct Role {
    std::optional<std::size_t> look{};  // Its kind's near column; the far one is next. Without one, it only hides.
    std::optional<double> radius{};
  };

  [[nodiscard]] std::vector<std::size_t> actors_in(const AreaStay& stay) const {
    std::vector<std::size_t> actors;
    for (std::size_t actor = 0; actor < roles_.size(); ++actor) {
      const std::vector<Take::Key>& keys = session_.take.keys(actor);
      if (!keys.empty() && keys.front().time < stay.end && keys.back().time >= stay.start) actors.push_back(actor);
    }
    return actors;
  }

  // The length of the camera's path as the avatar would see it, without cuts and teleports, over the time it took.
  [[nodiscard]] double camera_speed(const AreaStay& stay) const {
    const Track& track = session_.camera;
    double metres = 0, seconds = 0;
    auto frame = std::max(std::ranges::upper_bound(track, stay.start, {}, &Frame::time), track.begin() + 1);
    for (; frame != track.end() && frame[-1].time < stay.end; ++frame) {
      const Frame& before = frame[-1];
      const auto from = session_.take.at(session_.avatar, before.time);
      const auto to = session_.take.at(session_.avatar, frame->time);
      if (frame->cut || frame->time <= before.time || !from || !to || from->run != to->run) continue;
      const double within = std::min(frame->time, stay.end) - std::max(before.time, stay.start);
      metres += distance(to_glm(frame->pose.position) - to_glm(to->body.feet),
                         to_glm(before.pose.position) - to_glm(from->body.feet)) *
                within / (frame->time - before.time);
      seconds += within;
    }
    return seconds > 0 ? metres / seconds : 0;
  }

  // Nothing in a saccade, or off the screen.
  [[nodiscard]] std::optional<Glance> glance_of(const Moment& moment, double time) const {
    const dvec2 edge = session_.screen / 2.0;
    if (!moment.attends || std::abs(moment.degrees.x) > edge.x + gaze_reach ||
        std::abs(moment.degrees.y) > edge.y + gaze_reach)
      return std::nullopt;
    const auto on_glass = [](const dvec2& degrees) {
      return dvec2(std::tan(to_radians(degrees.x)), std::tan(to_radians(degrees.y)));
    };
    const dvec2 half = on_glass(edge);
    const Frame frame = frame_at(session_.camera, time);
    Lens lens;
    lens.fov_y = frame.fov_y;
    lens.aspect = half.x / half.y;
    const dvec2 reach = session_.gaze.empty() ? dvec2(centre_reach * half.y) : on_glass(dvec2(gaze_reach));
    return Glance{Projection(frame.pose, lens), on_glass(moment.degrees) / half, reach / half};
  }

  void set_stage(std::span<const std::size_t> actors, double time, const dvec3& avatar, const dvec3& eye) {
    cast_.clear();
    columns_.clear();
    for (const std::size_t actor : actors) {
      const std::optional<Presence> presence = session_.take.at(actor, time);
      if (!presence) continue;
      const auto& [look, radius] = roles_[actor];
      const dvec3 feet = to_glm(presence->body.feet);
      Body body = presence->body;
      body.radius = radius.value_or(body.radius);
      // A body that holds the eye, as in a first-person view, is not seen and hides nothing.
      if (distance_to_box(body, eye) == 0) continue;
      cast_.emplace_back(actor, body, session_.take.scale(actor));
      columns_.push_back(look && distance(feet, avatar) > far_distance ? *look + 1 : look);
    }
  }

  // Two objects of a kind under one glance count once.
  void weigh(const Glance& glance) {
    weights_.assign(looks_.size(), 0);
    const Picture picture(glance.view, cast_, &world_);
    for (int i = 0; i < std::ssize(cast_); ++i) {
      const std::optional<std::size_t> column = columns_[i];
      if (!column || weights_[*column] == 1) continue;
      const double nearness = 1 - miss_of(picture, glance, i);
      weights_[*column] = std::max(weights_[*column], session_.gaze.empty() ? nearness : std::ceil(nearness));
    }
  }

  const World& world_;
  const PlaySession& session_;
  std::vector<Moment> moments_;
  std::vector<std::string> looks_{std::string(avatar_kind)};
  std::vector<Role> roles_;
  // Of the moment in hand.
  std::vector<ActorState> cast_;
  std::vector<std::optional<std::size_t>> columns_;
  std::vector<double> weights_;
};

}  // namespace

AttentionLog measure_attention(const World& world, const ObjectKinds& kinds, const PlaySession& session) {
  AttentionMeter meter(world, kinds, session);
  AttentionLog log{meter.looks(), session.areas.statistics, {}};
  for (const AreaStay& stay : session.areas.stays) {
    if (auto record = meter.record(stay)) log.records.push_back(std::move(*record));
  }
  return log;
}

AreaLog cut_by_time(const AreaLog& areas, double seconds) {
  AreaLog cut{areas.statistics, {}};
  if (areas.stays.empty()) return cut;
  const double first = areas.stays.front().start, last = areas.stays.back().end;
  auto current = areas.stays.begin();
  for (std::int64_t i = 0; first + static_cast<double>(i) * seconds < last - Take::time_tolerance; ++i) {
    const double start = first + static_cast<double>(i) * seconds;
    AreaStay piece{start, std::min(start + seconds, last), "", std::vector<double>(areas.statistics.size())};
    std::map<std::string_view, double> filled;
    while (current->end <= start) ++current;
    for (auto stay = current; stay != areas.stays.end() && stay->start < piece.end; ++stay) {
      const double overlap = std::min(stay->end, piece.end) - std::max(stay->start, start);
      filled[stay->area] += overlap;
      for (std::size_t s = 0; s < piece.play.size(); ++s)
        piece.play[s] += stay->play[s] * overlap / (stay->end - stay->start);
    }
    if (filled.empty()) continue;
    piece.area = std::ranges::max_element(filled, {}, [](const auto& entry) { return entry.second; })->first;
    cut.stays.push_back(std::move(piece));
  }
  return cut;
}

void write_attention_csv(const AttentionLog& log, std::ostream& out) {
  out << "player,start,end,area,camera.speed";
  for (const std::string& look : log.looks) out << ',' << csv_cell("look." + look);
  for (const std::string& name : log.statistics) out << ',' << csv_cell("play." + name);
  for (const auto& [player, stay, speed, looks] : log.records) {
    fmt::print(out, "\n{},{:.3f},{:.3f},{},{:.4f},{:.4f}", csv_cell(player), stay.start, stay.end, csv_cell(stay.area),
               speed, fmt::join(looks, ","));
    for (const double value : stay.play) fmt::print(out, ",{:.10g}", value);
  }
  out << '\n';
}

}  // namespace auteur
