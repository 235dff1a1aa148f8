// A content script cannot be a module, so this one loads the module that does the work.
/* global chrome */
import(chrome.runtime.getURL("roll20/watch.js"));
