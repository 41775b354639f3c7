#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <payjump/read.hpp>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "io/read/reading.hpp"

namespace payjump::app {

/// A setting as the user gave it. A flag has any text.
struct Argument {
  std::string name;
  Input value;
};
using Arguments = std::vector<Argument>;

bool gives(std::span<const Argument> arguments, std::string_view name);

/// An option of the command, which is also a key of the libraries' JSON. Its texts are literals.
struct Setting {
  /// The member that it fills, whose type says how its text is read. Python binds it by this too.
  using Target =
      std::variant<std::monostate, bool*, double*, std::optional<double>*, unsigned long*,
                   unsigned long long*, std::optional<unsigned long>*,
                   std::optional<unsigned long long>*, std::string*, std::optional<std::string>*,
                   std::vector<std::string>*, std::optional<Input>*>;

  std::string_view name;         ///< "players_left".
  std::string_view placeholder;  ///< "N"; empty for a flag.
  std::string_view summary;
  std::string_view heading;
  Target target = {};

  /// For text in a syntax of its own, and for text whose meaning depends on the spot.
  std::function<void(const std::string&)> read = nullptr;
  std::function<void(const std::string&, const io::Reading&)> read_in_spot = nullptr;

  std::vector<std::string_view> choices = {};  ///< If there are any, it must be one of them.
  std::uint64_t least = 0;                     ///< Of a count.
  std::string_view needs = {};                 ///< Another setting, without which it means nothing.
  bool repeats = false;                        ///< It may be given many times, or as a list.

  [[nodiscard]] bool is_flag() const { return placeholder.empty(); }

  /// The command takes these with no option before it.
  [[nodiscard]] bool is_positional() const { return name == "file" || name == "ranges"; }

  [[nodiscard]] bool takes_files() const {
    return name == "file" || std::holds_alternative<std::optional<Input>*>(target);
  }

  [[nodiscard]] std::string help() const;
};

/// The settings of some options, each bound to its member, which keeps its value unless it is
/// given. A name that is declared twice fills both members. `usage` is the name and the
/// placeholder, as in "top K". What is returned lasts until the next is declared.
class Settings {
 public:
  Settings() = default;

  /// `reading` says how amounts are written, and must outlive it.
  explicit Settings(const ReadOptions& reading) : reading_(&reading) {}

  /// The title in the help of those that follow.
  void heading(std::string_view title = "Options") { heading_ = title; }

  Setting& add(std::string_view usage, Setting::Target target, std::string_view summary);

  /// An amount in any style that a file may use, such as 1,200 or 5k. If the placeholder is CHIPS,
  /// it may be in big blinds.
  Setting& amount(std::string_view usage, Setting::Target target, std::string_view summary);

  /// Takes these of the settings that another has.
  void adopt(const Settings& other, std::initializer_list<std::string_view> names);

  /// Seats by number from 1 or by name.
  void seat(std::string_view usage, std::size_t& target, std::string_view summary);
  void seats(Seats& target,
             std::string_view summary = "The table's 2 to 10 seats, by number or name, as 1,4,7");

  /// Reads the arguments that are its own, in the order declared. Throws InvalidInput. Returns
  /// whether the meaning of any of them depends on the spot.
  bool take(std::span<const Argument> arguments) const;

  /// Reads those.
  void take(std::span<const Argument> arguments, const io::Reading& spot) const;

  [[nodiscard]] const ReadOptions& reading() const;

  /// As declared, and with each name once.
  [[nodiscard]] std::span<const Setting> all() const noexcept { return settings_; }
  [[nodiscard]] std::vector<Setting> listed() const;

 private:
  const ReadOptions* reading_ = nullptr;
  std::vector<Setting> settings_;
  std::string_view heading_ = "Options";
};

/// Those that say what to read, which every question about a spot shares.
void declare_spot(Settings& settings, ReadOptions& spot);

/// For those that read a whole history. To a question about one spot, `hero` is a seat of its own.
void declare_hero(Settings& settings, ReadOptions& spot);

/// "`top`" for the setting "top".
std::string in_message(std::string_view name);

/// Throws InvalidInput with the message if the settings are at fault.
void refuse_if(bool at_fault, std::string_view message);

}  // namespace payjump::app
