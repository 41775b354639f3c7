payjump_module(analysis LINK payjump_engine Boost::headers)
