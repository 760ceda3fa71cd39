// The terms of shot sentences, and the director that plays one.
#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

constexpr auteur_status no_such_term{AUTEUR_BAD_VALUE, "there is no term at that index"};

}  // namespace

auteur_status auteur_term_default(auteur_term* term, size_t size) {
  return fill_default(term, size, {sizeof *term, "", "", ""});
}

auteur_status auteur_term_score_default(auteur_term_score* score, size_t size) {
  return fill_default(score, size, {sizeof *score, "", "", 0});
}

auteur_status auteur_term_count(int32_t* count) {
  return with([](int32_t& out) { out = static_cast<int32_t>(sentence_terms().size()); }, count);
}

auteur_status auteur_term_at(int32_t index, auteur_term* term) {
  const auto get = [&](auteur_term& out) {
    if (index < 0 || index >= std::ssize(sentence_terms())) return no_such_term;
    const Term& found = sentence_terms()[index];
    out = {sizeof out, found.kind, found.words, found.meaning};
    return ok;
  };
  return with(get, term);
}

auteur_status auteur_sentence_create(const auteur_style* style, auteur_director** sentence) {
  return create_director<SentenceDirector>(sentence, style_or_default(style));
}

auteur_status auteur_sentence_play(auteur_director* sentence, const auteur_stage* stage, const char* words,
                                   double seconds, char* error, size_t capacity) {
  const auto play = [&](SentenceDirector& own, const Stage& on, char) {
    return explained(error, capacity, [&](std::string& cause) { return own.play(words, on, seconds, cause); });
  };
  return as<SentenceDirector>(sentence, play, stage, words);
}

auteur_status auteur_sentence_finished(const auteur_director* sentence, auteur_bool* finished) {
  return as<SentenceDirector>(
      sentence, [](const SentenceDirector& own, auteur_bool& out) { out = own.finished(); }, finished);
}

auteur_status auteur_sentence_review(auteur_director* sentence, const auteur_stage* stage, const auteur_camera* camera,
                                     int32_t* count) {
  const auto judge = [&](const SentenceDirector& own, const Stage& on, const Camera& filming, int32_t& out) {
    sentence->reviewed = own.review(on, filming);
    out = static_cast<int32_t>(sentence->reviewed.size());
  };
  return as<SentenceDirector>(sentence, judge, stage, camera, count);
}

auteur_status auteur_sentence_term_score(const auteur_director* sentence, int32_t index, auteur_term_score* score) {
  const auto get = [&](const SentenceDirector&, auteur_term_score& out) {
    if (index < 0 || index >= std::ssize(sentence->reviewed)) return no_such_term;
    const TermScore& found = sentence->reviewed[index];
    out = {sizeof out, found.term.c_str(), found.outcome.c_str(), found.score};
    return ok;
  };
  return as<SentenceDirector>(sentence, get, score);
}
