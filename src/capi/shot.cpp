#include <cstring>

#include "capi/handles.hpp"
#include "framing/check.hpp"
#include "geometry/refusal.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

auteur_motion c_motion(const Motion& motion) {
  return {sizeof(auteur_motion),
          motion.avoid_obstacles,
          static_cast<std::int32_t>(motion.controller),
          0,
          motion.max_speed,
          motion.max_acceleration,
          motion.max_turn_rate,
          motion.settle_time,
          motion.cut_below,
          motion.cut_after,
          motion.handheld};
}

Motion motion_of(const auteur_motion& in) {
  return {in.max_speed,
          in.max_acceleration,
          in.max_turn_rate,
          in.settle_time,
          in.cut_below,
          in.cut_after,
          in.avoid_obstacles != 0,
          in.handheld,
          static_cast<Controller>(in.controller)};
}

auteur_shot_def c_def(const Shot& shot) {
  return {sizeof(auteur_shot_def),
          shot.id,
          static_cast<std::int32_t>(shot.opening),
          static_cast<std::int32_t>(shot.side),
          shot.steer.has_value(),
          shot.confines.has_value(),
          shot.time_scale,
          shot.roll,
          to_c(shot.steer.value_or(Pose{})),
          to_c(shot.confines.value_or(Box{}))};
}

auteur_subject c_subject(const Subject& subject) {
  return {sizeof(auteur_subject), 0, packed(subject.actor), subject.bottom};
}

auteur_goal c_goal(const Goal& goal) {
  auteur_goal out{.size = sizeof out,
                  .kind = static_cast<std::int32_t>(goal.want.index()),
                  .subject = goal.subject,
                  .weight = goal.weight};
  if (const auto* visibility = std::get_if<Visibility>(&goal.want)) out.share = visibility->share;
  if (const auto* size = std::get_if<Size>(&goal.want)) out.share = size->share;
  if (const auto* region = std::get_if<Region>(&goal.want)) out.box = to_c(region->box);
  if (const auto* vantage = std::get_if<Vantage>(&goal.want)) {
    out.bearing = to_c(vantage->bearing);
    out.elevation = to_c(vantage->elevation);
    out.from = static_cast<std::int32_t>(vantage->from);
  }
  if (const auto* screen = std::get_if<ScreenPosition>(&goal.want)) {
    out.x = to_c(screen->x);
    out.y = to_c(screen->y);
    out.look_room = screen->look_room;
  }
  return out;
}

Goal goal_of(const auteur_goal& in) {
  const std::array<decltype(Goal::want), 5> wants{
      Visibility{in.share}, Size{in.share},
      Vantage{from_c(in.bearing), from_c(in.elevation), static_cast<Vantage::From>(in.from)},
      ScreenPosition{from_c(in.x), from_c(in.y), in.look_room}, Region{from_c(in.box)}};
  return {wants[in.kind], in.subject, in.weight};
}

/// Keeps an edit only if the shot is sound after it, subjects aside, so that a bad value is refused where it is given.
template <class Def, class Edit>
auteur_status edit_shot(auteur_director* shot, const Def* def, Edit edit) {
  const auto attempt = [&](ShotDirector& director, const Def& in) {
    Shot edited = director.shot;
    Status status = edit(edited, in);
    if (status) status = check_draft(edited);
    if (status) director.shot = edited;
    return status;
  };
  return as<ShotDirector>(shot, attempt, def);
}

template <class Get, class... T>
auteur_status read_shot(const auteur_director* director, Get get, T*... outputs) {
  if (director == nullptr) return refuse(capi::fault_of(director));
  const Shot* shot = shot_of(*director);
  return shot != nullptr ? with(get, shot, outputs...) : no_shot_yet;
}

}  // namespace

Status ShotDirector::set_aspect(double aspect) { return reshape(shot.lens, aspect); }

Status ShotDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) shot.lens = lens;
  return status;
}

const Shot* capi::shot_of(const auteur_director& director) {
  const auto* own = std::get_if<ShotDirector>(&director.kind);
  return own != nullptr ? &own->shot : director.last_shot;
}

auteur_status auteur_subject_default(auteur_subject* subject, size_t size) {
  return fill_default(subject, size, c_subject({}));
}

auteur_status auteur_goal_default(auteur_goal* goal, size_t size) { return fill_default(goal, size, c_goal({})); }

auteur_status auteur_motion_default(auteur_motion* motion, size_t size) {
  return fill_default(motion, size, c_motion({}));
}

auteur_status auteur_shot_def_default(auteur_shot_def* def, size_t size) { return fill_default(def, size, c_def({})); }

auteur_status auteur_shot_create(const auteur_style* style, auteur_director** shot) {
  return create_director<ShotDirector>(shot, style_or_default(style));
}

auteur_status auteur_shot_set_def(auteur_director* shot, const auteur_shot_def* def) {
  return edit_shot(shot, def, [](Shot& edited, const auteur_shot_def& in) {
    edited.id = in.id;
    edited.opening = static_cast<Opening>(in.opening);
    edited.side = static_cast<Side>(in.side);
    edited.time_scale = in.time_scale;
    edited.roll = in.roll;
    edited.steer = given(in.has_steer, in.steer);
    edited.confines = given(in.has_confines, in.confines);
    return Status{};
  });
}

auteur_status auteur_shot_set_motion(auteur_director* shot, const auteur_motion* motion) {
  return edit_shot(shot, motion, [](Shot& edited, const auteur_motion& in) {
    edited.motion = motion_of(in);
    return Status{};
  });
}

auteur_status auteur_shot_add_subject(auteur_director* shot, const auteur_subject* subject) {
  return edit_shot(shot, subject, [](Shot& edited, const auteur_subject& in) {
    return edited.add(Subject{actor_of(in.actor), in.bottom});
  });
}

auteur_status auteur_shot_add_goal(auteur_director* shot, const auteur_goal* goal) {
  return edit_shot(shot, goal, [](Shot& edited, const auteur_goal& in) {
    return is_choice(in.kind, AUTEUR_GOAL_REGION) ? edited.add(goal_of(in))
                                                  : bad_value("a goal's kind must be an AUTEUR_GOAL_ constant");
  });
}

auteur_status auteur_shot_clear(auteur_director* shot) {
  return as<ShotDirector>(shot,
                          [](ShotDirector& director) { director.shot.subject_count = director.shot.goal_count = 0; });
}

auteur_status auteur_shot_compose(auteur_director* shot, const auteur_stage* stage, const char* sentence, char* error,
                                  size_t capacity) {
  const auto compose = [&](ShotDirector& director, const Stage& on, char) {
    return read_text(sentence, std::strlen(sentence), error, capacity, [&](std::string_view text, std::string& cause) {
      return compose_shot(text, on, director.shot, cause);
    });
  };
  return as<ShotDirector>(shot, compose, stage, sentence);
}

auteur_status auteur_shot_get_def(const auteur_director* shot, auteur_shot_def* def) {
  return read_shot(shot, [](const Shot& from, auteur_shot_def& out) { out = c_def(from); }, def);
}

auteur_status auteur_shot_get_lens(const auteur_director* shot, auteur_lens* lens) {
  return read_shot(shot, [](const Shot& from, auteur_lens& out) { out = to_c(from.lens); }, lens);
}

auteur_status auteur_shot_get_motion(const auteur_director* shot, auteur_motion* motion) {
  return read_shot(shot, [](const Shot& from, auteur_motion& out) { out = c_motion(from.motion); }, motion);
}

auteur_status auteur_shot_get_counts(const auteur_director* shot, int32_t* subjects, int32_t* goals) {
  const auto get = [](const Shot& from, int32_t& subject_count, int32_t& goal_count) {
    subject_count = from.subject_count;
    goal_count = from.goal_count;
  };
  return read_shot(shot, get, subjects, goals);
}

auteur_status auteur_shot_get_subject(const auteur_director* shot, int32_t index, auteur_subject* subject) {
  const auto get = [&](const Shot& from, auteur_subject& out) {
    if (!is_choice(index, from.subject_count - 1)) return refuse("the shot has no subject of that index");
    out = c_subject(from.subjects[index]);
    return ok;
  };
  return read_shot(shot, get, subject);
}

auteur_status auteur_shot_get_goal(const auteur_director* shot, int32_t index, auteur_goal* goal) {
  const auto get = [&](const Shot& from, auteur_goal& out) {
    if (!is_choice(index, from.goal_count - 1)) return refuse("the shot has no goal of that index");
    out = c_goal(from.goals[index]);
    return ok;
  };
  return read_shot(shot, get, goal);
}
