// The subcommands. Each adds its flags, and a callback that hands them to the offline library.
#pragma once
#include <CLI/CLI.hpp>

namespace auteur {

void add_attention_command(CLI::App& app);
void add_completion_command(CLI::App& app);
void add_demo_command(CLI::App& app);
void add_film_command(CLI::App& app);
void add_frame_command(CLI::App& app);
void add_gaze_command(CLI::App& app);
void add_inspect_command(CLI::App& app);
void add_lab_command(CLI::App& app);
void add_learn_command(CLI::App& app);
void add_settings_command(CLI::App& app);
void add_occlusion_command(CLI::App& lab);
void add_landscape_command(CLI::App& lab);
void add_hints_command(CLI::App& lab);
void add_platform_command(CLI::App& lab);
void add_serve_command(CLI::App& lab);

}  // namespace auteur
