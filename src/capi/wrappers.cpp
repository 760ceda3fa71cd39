// The directors that wrap another and change its shot: hints and adaptive.
#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

Hint hint_of(const auteur_hint& in) {
  return {from_c(in.position),    in.radius, in.influence, in.contribution, in.decay, in.through_walls != 0,
          in.must_be_visible != 0};
}

template <class Kind, class Settings>
auteur_status create_over(auteur_director* base, const Settings& settings, auteur_director** director) {
  const auto make = [&](const auteur_director&, auteur_director*& made) {
    made = new auteur_director(std::in_place_type<Kind>, *base, settings);
    made->hold(*base);
  };
  return with(make, unchanged(base), director);
}

}  // namespace

auteur_status auteur_hint_default(auteur_hint* hint, size_t size) {
  const Hint usual;
  return fill_default(hint, size,
                      {sizeof *hint, usual.through_walls, usual.must_be_visible, 0, to_c(usual.position), usual.radius,
                       usual.influence, usual.contribution, usual.decay});
}

auteur_status auteur_hints_create(auteur_director* base, const auteur_style* style, auteur_director** hints) {
  return create_over<HintsDirector>(base, style_or_default(style), hints);
}

auteur_status auteur_hints_add(auteur_director* hints, const auteur_stage* stage, const auteur_hint* hint,
                               auteur_hint_id* id) {
  const auto add = [&](auto& own, const Stage& on, const auteur_hint& in) {
    HintId made;
    const Status status = own.add(on, hint_of(in), &made);
    if (status && id != nullptr) *id = packed(made);
    return status;
  };
  return as<HintsDirector>(hints, add, stage, hint);
}

auteur_status auteur_hints_revise(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                  const auteur_hint* hint) {
  const auto revise = [&](auto& own, const Stage& on, const auteur_hint& in) {
    return own.revise(on, id_of<HintId>(id), hint_of(in));
  };
  return as<HintsDirector>(hints, revise, stage, hint);
}

auteur_status auteur_hints_move(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                const auteur_vec3* position) {
  const auto move = [&](auto& own, const Stage& on, const auteur_vec3& in) {
    return own.move(on, id_of<HintId>(id), from_c(in));
  };
  return as<HintsDirector>(hints, move, stage, position);
}

auteur_status auteur_hints_remove(auteur_director* hints, auteur_hint_id id) {
  return as<HintsDirector>(hints, [&](auto& own) { return own.remove(id_of<HintId>(id)); });
}

auteur_status auteur_hints_showing(const auteur_director* hints, auteur_hint_id id, int32_t* showing) {
  return as<HintsDirector>(
      hints, [&](const auto& own, int32_t& out) { out = own.showing(id_of<HintId>(id)); }, showing);
}

auteur_status auteur_hints_lean(const auteur_director* hints, double* lean) {
  return as<HintsDirector>(hints, [](const auto& own, double& out) { out = own.lean(); }, lean);
}

auteur_status auteur_adaptive_create(auteur_director* base, const auteur_model* model, auteur_director** adaptive) {
  return with([&](const PlayerModel& learnt) { return create_over<AdaptiveDirector>(base, learnt, adaptive); }, model);
}

auteur_status auteur_adaptive_set_strength(auteur_director* adaptive, double strength) {
  return as<AdaptiveDirector>(adaptive, [&](auto& own) { return own.set_strength(strength); });
}

auteur_status auteur_adaptive_set_kind(auteur_director* adaptive, const auteur_stage* stage, auteur_actor_id object,
                                       const char* kind) {
  const auto set = [&](auto& own, const Stage& on, char) { return own.set_kind(on, actor_of(object), kind); };
  return as<AdaptiveDirector>(adaptive, set, stage, kind);
}

auteur_status auteur_adaptive_enter(auteur_director* adaptive, const auteur_stage* stage, const char* area) {
  return as<AdaptiveDirector>(adaptive, [&](auto& own, const Stage& on, char) { own.enter(on, area); }, stage, area);
}

auteur_status auteur_adaptive_count(auteur_director* adaptive, const char* statistic, double amount) {
  return as<AdaptiveDirector>(adaptive, [&](auto& own, char) { return own.count(statistic, amount); }, statistic);
}

auteur_status auteur_adaptive_behaviour(const auteur_director* adaptive, const char** name) {
  const auto get = [](const auto& own, const char*& out) {
    // It is the whole of a std::string, so it is terminated.
    out = own.behaviour().empty() ? "" : own.behaviour().data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  };
  return as<AdaptiveDirector>(adaptive, get, name);
}

auteur_status auteur_adaptive_trust(const auteur_director* adaptive, double* trust) {
  return as<AdaptiveDirector>(adaptive, [](const auto& own, double& out) { out = own.trust(); }, trust);
}

auteur_status auteur_adaptive_save(auteur_director* adaptive, const char** bytes, size_t* length) {
  const auto save = [&](const auto& own, const char*& start, size_t& count) {
    adaptive->saved = own.save();
    start = adaptive->saved.c_str();
    count = adaptive->saved.size();
  };
  return as<AdaptiveDirector>(adaptive, save, bytes, length);
}

auteur_status auteur_adaptive_restore(auteur_director* adaptive, const char* bytes, size_t length, char* error,
                                      size_t capacity) {
  return as<AdaptiveDirector>(adaptive, [&](auto& own) {
    return read_text(bytes, length, error, capacity,
                     [&](std::string_view text, std::string& cause) { return own.restore(text, cause); });
  });
}
