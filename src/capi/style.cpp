// Lenses, styles and learned models, and the library's version.
#include "auteur/field_of_view.hpp"
#include "capi/handles.hpp"
#include "settings/table.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

constexpr auteur_status no_such_table = refuse("the table must be an AUTEUR_TABLE_ constant");

bool is_length(double length) { return length > 0 && std::isfinite(length); }

auteur_status convert_fov(double (*convert)(double, double), double fov, double aspect, double* converted) {
  const auto run = [&](double& out) {
    if (!(fov > 0 && fov < 180 && is_length(aspect)))
      return refuse("a field of view must be between 0 and 180 degrees, and an aspect finite and above 0");
    out = convert(fov, aspect);
    return ok;
  };
  return with(run, converted);
}

}  // namespace

const char* auteur_version() { return AUTEUR_VERSION; }

auteur_status auteur_lens_default(auteur_lens* lens, size_t size) { return fill_default(lens, size, to_c(Lens{})); }

auteur_status auteur_lens_fov_of(double focal_length, double sensor_height, double* fov_y) {
  const auto run = [&](double& out) {
    if (!is_length(focal_length) || !is_length(sensor_height))
      return refuse("a focal length and a sensor's height must be finite and above 0");
    out = Lens::fov_of(focal_length, sensor_height);
    return ok;
  };
  return with(run, fov_y);
}

auteur_status auteur_lens_horizontal_fov(double fov_y, double aspect, double* fov_x) {
  return convert_fov(horizontal_fov, fov_y, aspect, fov_x);
}

auteur_status auteur_lens_vertical_fov(double fov_x, double aspect, double* fov_y) {
  return convert_fov(vertical_fov, fov_x, aspect, fov_y);
}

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
  return with([](const Style& from, auteur_lens& out) { fill(&out, out.size, to_c(from.lens)); }, style, lens);
}

auteur_status auteur_style_set_lens(auteur_style* style, const auteur_lens* lens) {
  const auto set = [](Style& own, const auteur_lens& in) {
    const Status status = check(from_c(in));
    if (status) own.lens = from_c(in);
    return status;
  };
  return with(set, style, lens);
}

auteur_status auteur_style_copy_from(auteur_style* style, const auteur_style* source) {
  return with([](Style& own, const Style& from) { own = from; }, style, source);
}

auteur_status auteur_style_has_table(const auteur_style* style, auteur_table table, auteur_bool* has) {
  if (!is_choice(table, AUTEUR_TABLE_REPLAY)) return no_such_table;
  const auto get = [&](const Style& own, auteur_bool& out) {
    out = std::array{own.live.library != nullptr, own.hints.rules != nullptr, own.replay != nullptr}[table];
  };
  return with(get, style, has);
}

auteur_status auteur_style_copy_table(auteur_style* style, const auteur_style* source, auteur_table table) {
  if (!is_choice(table, AUTEUR_TABLE_REPLAY)) return no_such_table;
  const auto copy = [&](Style& own, const Style& from) {
    if (table == AUTEUR_TABLE_LIBRARY) own.live.library = from.live.library;
    if (table == AUTEUR_TABLE_RULES) own.hints.rules = from.hints.rules;
    if (table == AUTEUR_TABLE_REPLAY) own.replay = from.replay;
  };
  return with(copy, style, source);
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
