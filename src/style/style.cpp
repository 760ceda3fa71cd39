// A whole style file: the table of settings, the live director's shots, the rules for hints, and [replay].
#include "grammar/library.hpp"
#include "settings/table.hpp"
#include "settings/toml_settings.hpp"
#include "style/hint_rules.hpp"
#include "style/replay_style.hpp"

namespace auteur {
namespace {

constexpr int newest_version = 1;

// The library and the rules read their own tables, since those hold more than settings.
void read_plain_tables(Section& top, Style& style) {
  for (const SettingRow& row : setting_rows()) {
    if (&row != rows_of(row.table).data() || row.table == "live" || row.table == "hints") continue;
    top.table(row.table, [&](Section& section) { read_settings(section, row.table, style); });
  }
}

StyleKeys& own_replay_keys(Style& style) {
  auto keys = std::make_shared<StyleKeys>(style.replay ? *style.replay : StyleKeys{});
  style.replay = keys;
  return *keys;
}

void keep_replay_keys(Section& top, Style& style) {
  top.table("replay", [&](Section& section) {
    section.skip_the_rest();
    section.copy_to(own_replay_keys(style));
  });
  // A replay keeps to a field of view that the style sets, and the value alone cannot say that the default was set.
  top.table("lens", [&](Section& lens) {
    lens.skip_the_rest();
    if ((lens.has("fov_y") || lens.has("focal_length")) && !holds_lens(style))
      own_replay_keys(style).set("lens", "fov_y", toml_number(style.lens.fov_y));
  });
}

}  // namespace

Status read_style(std::string_view text, std::string_view name, Style& style, std::string& error) {
  Style changed = style;
  bool has_replay = false;
  const auto read_top = [&](Section& top) {
    read_plain_tables(top, changed);
    read_library(top, changed);
    read_hint_rules(top, changed);
    keep_replay_keys(top, changed);
    has_replay = top.has("replay");
  };
  if (!Section::read(text, name, newest_version, read_top, error) ||
      (has_replay && !check_replay_table(text, name, style, error)))
    return bad_value("the style cannot be read");
  style = changed;
  return {};
}

std::string write_style(const Style& style, Written written) {
  StyleKeys others;
  if (style.hints.rules) others.add(style.hints.rules->keys);
  if (style.live.library) others.add(style.live.library->keys);
  if (style.replay) others.add(*style.replay);
  // A setting that was read along with those may have been changed since.
  for (const SettingRow& row : setting_rows()) others.erase(row.table, row.key());

  StyleKeys keys;
  keys.set("", "version", std::to_string(newest_version));
  if (holds_lens(style) && written == Written::changes) keys.set("lens", "fov_y", toml_number(style.lens.fov_y));
  write_settings(style, written, keys);
  keys.add(others);
  return keys.to_toml();
}

}  // namespace auteur
