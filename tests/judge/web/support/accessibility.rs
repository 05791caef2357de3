//! Checks a page with axe-core. `DOJANG_AXE` holds the path of its `axe.min.js`.

use std::{env, fs};

use super::driver::quoted;
use super::Browser;
use crate::support::runs_if;

/// Gives one line for each element that breaks a rule seriously.
const SERIOUS_VIOLATIONS: &str = "axe.run({ resultTypes: ['violations'] }).then(results =>
    results.violations
        .filter(rule => rule.impact === 'serious' || rule.impact === 'critical')
        .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html} ${node.failureSummary}`))
        .join('\\n'))";

impl Browser {
    /// Checks the page as it is now, in the light and in the dark scheme.
    #[track_caller]
    pub fn assert_accessible(&self) {
        let path = env::var_os("DOJANG_AXE");
        if !runs_if(path.is_some(), "DOJANG_AXE is not set, so accessibility is not checked") {
            return;
        }
        if self.evaluate("typeof axe") == "undefined" {
            let axe = quoted(&fs::read_to_string(path.unwrap()).unwrap());
            self.driver.devtools("Runtime.evaluate", &format!(r#"{{"expression": {axe}}}"#));
        }
        for scheme in ["dark", "light"] {
            let feature = format!(r#"{{"name": "prefers-color-scheme", "value": "{scheme}"}}"#);
            let media = format!(r#"{{"features": [{feature}]}}"#);
            self.driver.devtools("Emulation.setEmulatedMedia", &media);
            let violations = self.evaluate(SERIOUS_VIOLATIONS);
            assert!(violations.is_empty(), "in the {scheme} scheme:\n{violations}");
        }
    }
}
