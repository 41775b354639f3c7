#include "bench/peer.hpp"

#include <dlfcn.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <payjump/error.hpp>
#include <system_error>

namespace payjump::bench {
namespace {

template <class Function>
Function* peer_function(void* library, const char* name) {
  void* const address = library == nullptr ? nullptr : dlsym(library, name);
  if (address == nullptr) throw InvalidInput(std::string("cannot load the peer: ") + dlerror());
  return reinterpret_cast<Function*>(address);
}

}  // namespace

Peer::Peer(const std::string& path) {
  const std::filesystem::path file = std::filesystem::absolute(path);
  void* const library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  solve_ = peer_function<Solve>(library, "icm_equity");
  const auto start = peer_function<void(const char*)>(library, "icm_init");
  start((file.parent_path() / "fftw_wisdom.dat").c_str());
}

std::vector<double> Peer::equities(std::span<const double> stacks, std::span<const double> prizes,
                                   int nodes) const {
  std::vector<double> values(stacks.size());
  solve_(static_cast<int>(stacks.size()), stacks.data(), nodes, prizes.data(),
         static_cast<int>(prizes.size()), values.data());
  return values;
}

NoWorkingDirectory::NoWorkingDirectory() : previous_(std::filesystem::current_path()) {
  std::string directory = std::filesystem::temp_directory_path() / "payjump-XXXXXX";
  if (mkdtemp(directory.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + directory);
  }
  std::filesystem::current_path(directory);
  std::filesystem::remove(directory);
}

NoWorkingDirectory::~NoWorkingDirectory() {
  std::error_code ignored;
  std::filesystem::current_path(previous_, ignored);
}

}  // namespace payjump::bench
