// A whole style file: the table of settings, the live director's shots, the rules for hints, and [replay].
#include "grammar/library.hpp"
#include "settings/table.hpp"
#include "settings/toml_settings.hpp"
#include "style/hint_rules.hpp"
#include "style/reading.hpp"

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

void read_replay(Section& top, const Section::Reader& reader, Style& style) {
  top.table("replay", [&](Section& section) {
    auto keys = std::make_shared<StyleKeys>(style.replay ? *style.replay : StyleKeys{});
    reader ? reader(section) : section.skip_the_rest();
    section.copy_to(*keys);
    style.replay = std::move(keys);
  });
}

}  // namespace

bool read_style(std::string_view text, std::string_view name, Style& style, const Section::Reader& replay,
                std::string& error) {
  Style changed = style;
  const auto read_top = [&](Section& top) {
    read_plain_tables(top, changed);
    read_library(top, changed);
    read_hint_rules(top, changed);
    read_replay(top, replay, changed);
  };
  if (!Section::read(text, name, newest_version, read_top, error)) return false;
  style = changed;
  return true;
}

Status read_style(std::string_view text, std::string_view name, Style& style, std::string& error) {
  return read_style(text, name, style, {}, error) ? Status{} : bad_value("the style cannot be read");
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
  write_settings(style, written, keys);
  keys.add(others);
  return keys.to_toml();
}

}  // namespace auteur
