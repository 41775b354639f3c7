# A project that uses payjump. The tests copy it out of the checkout, and build it against an
# installed release once for each language.
cmake_minimum_required(VERSION 3.22)
set(CONSUMER_LANGUAGES C CXX CACHE STRING "The languages of the programs to build")
project(consumer LANGUAGES ${CONSUMER_LANGUAGES})

if(NOT TARGET payjump::payjump)
  find_package(payjump 1.0 REQUIRED)
endif()

set(C_source consumer.c)
set(CXX_source consumer.cpp)
foreach(language IN LISTS CONSUMER_LANGUAGES)
  add_executable(${language}_consumer ${${language}_source})
  target_link_libraries(${language}_consumer PRIVATE payjump::payjump)
  add_test(NAME ${language}_consumer COMMAND ${language}_consumer)
endforeach()
