// A style's settings by name.
#include "capi/handles.hpp"
#include "settings/table.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

auteur_setting c_setting(const Setting& setting) {
  return {sizeof(auteur_setting),
          static_cast<std::int32_t>(setting.type),
          setting.name,
          setting.unit,
          setting.description,
          setting.min,
          setting.max,
          setting.default_value,
          setting.choices.data(),
          setting.choices.size()};
}

}  // namespace

auteur_status auteur_setting_default(auteur_setting* setting, size_t size) {
  return fill_default(setting, size, c_setting({}));
}

auteur_status auteur_setting_count(int32_t* count) {
  return with([](int32_t& out) { out = static_cast<int32_t>(settings().size()); }, count);
}

auteur_status auteur_setting_at(int32_t index, auteur_setting* setting) {
  const auto describe = [&](auteur_setting& out) {
    if (index < 0 || index >= std::ssize(settings())) return refuse("there is no setting of that index");
    out = c_setting(settings()[index]);
    return ok;
  };
  return with(describe, setting);
}

auteur_status auteur_setting_find(const char* name, auteur_bool* found, auteur_setting* setting) {
  const auto describe = [&](char, auteur_bool& exists, auteur_setting& out) {
    const Setting* known = find_setting(name);
    exists = known != nullptr;
    if (known != nullptr) out = c_setting(*known);
  };
  return with(describe, name, found, setting);
}

auteur_status auteur_style_get_setting(const auteur_style* style, const char* name, double* value, char* error,
                                       size_t capacity) {
  const auto get = [&](const Style& own, char, double& out) {
    return explained(error, capacity, [&](std::string& cause) { return get_setting(own, name, out, &cause); });
  };
  return with(get, style, name, value);
}

auteur_status auteur_style_set_setting(auteur_style* style, const char* name, double value, char* error,
                                       size_t capacity) {
  const auto set = [&](Style& own, char) {
    return explained(error, capacity, [&](std::string& cause) { return set_setting(own, name, value, &cause); });
  };
  return with(set, style, name);
}

auteur_status auteur_style_set_choice(auteur_style* style, const char* name, const char* word, char* error,
                                      size_t capacity) {
  const auto set = [&](Style& own, char, char) {
    return explained(error, capacity,
                     [&](std::string& cause) { return set_setting(own, name, std::string_view(word), &cause); });
  };
  return with(set, style, name, word);
}

auteur_status auteur_style_set_settings(auteur_style* style, const double* values, size_t count) {
  const auto set = [&](Style& own, const double&) {
    if (count != settings().size()) return bad_value("there must be one value for each setting");
    Style changed = own;
    for (std::size_t i = 0; i < count; ++i) {
      const SettingRow& row = setting_rows()[i];
      if (!row.allows(values[i])) return bad_value(row.refusal);
      row.set(row.part_of(changed), values[i]);
    }
    const Status status = check_style(changed);
    if (status) own = changed;
    return status;
  };
  return with(set, style, values);
}

auteur_status auteur_style_write(auteur_style* style, auteur_bool everything, const char** text) {
  const auto write = [&](auteur_style& own, const char*& out) {
    own.written = write_style(own, everything != 0 ? Written::everything : Written::changes);
    out = own.written.c_str();
  };
  return with(write, style, text);
}
