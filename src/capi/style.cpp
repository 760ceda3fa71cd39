// Styles and learned models, and the library's version.
#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

const char* auteur_version() { return AUTEUR_VERSION; }

auteur_status auteur_lens_default(auteur_lens* lens, size_t size) { return fill_default(lens, size, to_c(Lens{})); }

auteur_status auteur_style_create(auteur_style** style) { return create(style); }

void auteur_style_destroy(auteur_style* style) { delete style; }

auteur_status auteur_style_read(auteur_style* style, const char* text, size_t length, const char* name, char* error,
                                size_t capacity) {
  const auto read = [&](std::string_view toml, std::string& cause) {
    return read_style(toml, name != nullptr ? name : "style", *style, cause);
  };
  return with([&](Style&) { return read_text(text, length, error, capacity, read); }, style);
}

auteur_status auteur_style_lens(const auteur_style* style, auteur_lens* lens) {
  return with([](const Style& from, auteur_lens& out) { out = to_c(from.lens); }, style, lens);
}

auteur_status auteur_model_create(auteur_model** model) { return create(model); }

void auteur_model_destroy(auteur_model* model) { delete model; }

auteur_status auteur_model_read(auteur_model* model, const char* text, size_t length, const char* name, char* error,
                                size_t capacity) {
  const auto read = [&](std::string_view toml, std::string& cause) {
    return read_model(toml, name != nullptr ? name : "model", *model, cause);
  };
  return with([&](PlayerModel&) { return read_text(text, length, error, capacity, read); }, model);
}
