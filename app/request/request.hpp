#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/report/reply.hpp"
#include "app/settings/settings.hpp"
#include "io/read/formats/spot_json.hpp"

namespace payjump::app {

class Request;

/// Binds a command's settings to the options of its question, asks it, and reports the answer. Its
/// members are those options. The rules about them are the question's.
class Handler {
 public:
  virtual ~Handler() = default;

  virtual void declare(Settings& settings) = 0;

  /// Throws InvalidInput for settings that make no sense together. Nothing has been read yet.
  virtual void check(const Request& request) const = 0;

  /// Chips that are in no stack.
  [[nodiscard]] virtual double pot() const { return 0; }

  [[nodiscard]] virtual io::SpotLine load(const Request& request, DiagnosticSink sink) const;

  /// Called on a copy for each spot.
  virtual void answer(const Request& request, const io::SpotLine& line, Reply& reply) = 0;
};

/// One whose settings are just those of its question's options.
template <class Options>
struct HandlerOf : Handler {
  void declare(Settings& settings) override { app::declare(settings, options); }
  void check(const Request& /*request*/) const override { app::check(options); }

  Options options;
};

struct About {
  std::string_view name;
  std::string_view summary;                ///< One line, with no full stop.
  std::vector<std::string_view> examples;  ///< Whole command lines.
};

/// One thing that every front end offers, such as `equity`.
struct Command {
  enum class Reads { spot, spot_or_hands, history, nothing };

  About about;

  /// A new handler, or a copy of one.
  std::unique_ptr<Handler> (*handler)(const Handler* original);

  /// A line of its batch is a spot, which may hold hands, or else more settings.
  Reads reads = Reads::spot;
  bool has_long_tables = false;
  std::vector<std::string_view> own_formats = {};
  bool has_hero = false;  ///< It follows one player through a history.

  [[nodiscard]] bool takes_spots() const { return reads <= Reads::spot_or_hands; }
};

template <class Kind>
std::unique_ptr<Handler> handler_of(const Handler* original) {
  if (original == nullptr) return std::make_unique<Kind>();
  return std::make_unique<Kind>(static_cast<const Kind&>(*original));
}

/// A command with its settings, whichever front end gives them. Once they are settled, it answers
/// any number of spots.
class Request {
 public:
  /// The command must outlive it.
  explicit Request(const Command& command)
      : command_(command), handler_(command.handler(nullptr)) {}

  /// Its settings, and those that say what to read.
  void declare(Settings& settings);
  void declare_input(Settings& settings);

  /// Throws InvalidInput for bad settings, before anything is read. `in_lines` says that spots will
  /// come as lines of JSON.
  void settle(Arguments arguments, std::string_view default_format, bool in_lines);

  /// Reads what the settings name.
  [[nodiscard]] io::SpotLine load(DiagnosticSink sink) const { return handler_->load(*this, sink); }

  /// Throws InvalidInput, before writing anything, for bad input. Many threads may call it at once.
  void respond(const io::SpotLine& line, Reply& reply) const;

  [[nodiscard]] const Command& command() const { return command_; }
  [[nodiscard]] bool gives(std::string_view name) const { return app::gives(arguments_, name); }
  [[nodiscard]] const ReadOptions& reading() const { return reading_; }
  [[nodiscard]] const std::string& format() const { return format_; }
  [[nodiscard]] std::optional<std::uint64_t> threads() const { return threads_; }
  [[nodiscard]] bool in_lines() const { return in_lines_; }

 private:
  const Command& command_;
  std::unique_ptr<Handler> handler_;
  Arguments arguments_;
  ReadOptions reading_;
  std::string format_;
  std::optional<std::uint64_t> threads_;
  bool all_rows_ = false;
  bool in_lines_ = false;
  bool depends_on_spot_ = false;  ///< Some setting does.
};

}  // namespace payjump::app
