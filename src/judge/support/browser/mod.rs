//! What talks to the user's browser: the server for its extensions, and the server of the page.
//! Both listen only on the loopback addresses.

pub mod extensions;
pub mod launch;
mod loopback;
pub mod site;
