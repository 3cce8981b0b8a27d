import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  parsePath,
  parseTraversal
} from "./chunk-4XCL3U2A.mjs";
import {
  NUMERAL,
  at,
  child,
  equal,
  holdsUnknown,
  isContainer,
  isEmpty,
  isFields,
  isUnset,
  isZero,
  keyOf,
  mapFields,
  parseJsonDocument,
  textOf,
  withoutZeros
} from "./chunk-ECJBRJ7D.mjs";
import {
  MAX_DEPTH
} from "./chunk-4UT5747G.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-CFPPLSDV.mjs";

// node_modules/ipaddr.js/lib/ipaddr.js
var require_ipaddr = __commonJS({
  "node_modules/ipaddr.js/lib/ipaddr.js"(exports, module) {
    (function(root) {
      "use strict";
      const ipv4Part = "(0?\\d+|0x[a-f0-9]+)";
      const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, "i"),
        longValue: new RegExp(`^${ipv4Part}$`, "i")
      };
      const octalRegex = new RegExp(`^0[0-7]+$`, "i");
      const hexRegex = new RegExp(`^0x[a-f0-9]+$`, "i");
      const zoneIndex = "%[0-9a-z]{1,}";
      const ipv6Part = "(?:[0-9a-f]+::?)+";
      const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, "i"),
        "native": new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, "i"),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, "i"),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, "i")
      };
      function expandIPv6(string, parts) {
        if (string.indexOf("::") !== string.lastIndexOf("::")) {
          return null;
        }
        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;
        if (zoneId) {
          zoneId = zoneId.substring(1);
          string = string.replace(/%.+$/, "");
        }
        while ((lastColon = string.indexOf(":", lastColon + 1)) >= 0) {
          colonCount++;
        }
        if (string.substr(0, 2) === "::") {
          colonCount--;
        }
        if (string.substr(-2, 2) === "::") {
          colonCount--;
        }
        if (colonCount >= parts) {
          return null;
        }
        replacementCount = parts - colonCount;
        replacement = ":";
        while (replacementCount--) {
          replacement += "0:";
        }
        string = string.replace("::", replacement);
        if (string[0] === ":") {
          string = string.slice(1);
        }
        if (string[string.length - 1] === ":") {
          string = string.slice(0, -1);
        }
        parts = (function() {
          const ref = string.split(":");
          const results = [];
          for (let i = 0; i < ref.length; i++) {
            results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
          }
          return results;
        })();
        return {
          parts,
          zoneId
        };
      }
      function matchCIDR(first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
          throw new Error("ipaddr: cannot match CIDR for objects with different lengths");
        }
        let part = 0;
        let shift;
        while (cidrBits > 0) {
          shift = partSize - cidrBits;
          if (shift < 0) {
            shift = 0;
          }
          if (first[part] >> shift !== second[part] >> shift) {
            return false;
          }
          cidrBits -= partSize;
          part += 1;
        }
        return true;
      }
      function parseIntAuto(string) {
        if (hexRegex.test(string)) {
          return parseInt(string, 16);
        }
        if (string[0] === "0" && !isNaN(parseInt(string[1], 10))) {
          if (octalRegex.test(string)) {
            return parseInt(string, 8);
          }
          throw new Error(`ipaddr: cannot parse ${string} as octal`);
        }
        return parseInt(string, 10);
      }
      function padPart(part, length) {
        while (part.length < length) {
          part = `0${part}`;
        }
        return part;
      }
      const ipaddr2 = {};
      ipaddr2.IPv4 = (function() {
        function IPv4(octets) {
          if (octets.length !== 4) {
            throw new Error("ipaddr: ipv4 octet count should be 4");
          }
          let i, octet;
          for (i = 0; i < octets.length; i++) {
            octet = octets[i];
            if (!(0 <= octet && octet <= 255)) {
              throw new Error("ipaddr: ipv4 octet should fit in 8 bits");
            }
          }
          this.octets = octets;
        }
        IPv4.prototype.SpecialRanges = {
          unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
          broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
          // RFC3171
          multicast: [[new IPv4([224, 0, 0, 0]), 4]],
          // RFC3927
          linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
          // RFC5735
          loopback: [[new IPv4([127, 0, 0, 0]), 8]],
          // RFC6598
          carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
          // RFC1918
          "private": [
            [new IPv4([10, 0, 0, 0]), 8],
            [new IPv4([172, 16, 0, 0]), 12],
            [new IPv4([192, 168, 0, 0]), 16]
          ],
          // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
          reserved: [
            [new IPv4([192, 0, 0, 0]), 24],
            [new IPv4([192, 0, 2, 0]), 24],
            [new IPv4([192, 88, 99, 0]), 24],
            [new IPv4([198, 18, 0, 0]), 15],
            [new IPv4([198, 51, 100, 0]), 24],
            [new IPv4([203, 0, 113, 0]), 24],
            [new IPv4([240, 0, 0, 0]), 4]
          ],
          // RFC7534, RFC7535
          as112: [
            [new IPv4([192, 175, 48, 0]), 24],
            [new IPv4([192, 31, 196, 0]), 24]
          ],
          // RFC7450
          amt: [
            [new IPv4([192, 52, 193, 0]), 24]
          ]
        };
        IPv4.prototype.kind = function() {
          return "ipv4";
        };
        IPv4.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv4") {
            throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");
          }
          return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };
        IPv4.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 8,
            128: 7,
            192: 6,
            224: 5,
            240: 4,
            248: 3,
            252: 2,
            254: 1,
            255: 0
          };
          let i, octet, zeros;
          for (i = 3; i >= 0; i -= 1) {
            octet = this.octets[i];
            if (octet in zerotable) {
              zeros = zerotable[octet];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 8) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 32 - cidr;
        };
        IPv4.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv4.prototype.toByteArray = function() {
          return this.octets.slice(0);
        };
        IPv4.prototype.toIPv4MappedAddress = function() {
          return ipaddr2.IPv6.parse(`::ffff:${this.toString()}`);
        };
        IPv4.prototype.toNormalizedString = function() {
          return this.toString();
        };
        IPv4.prototype.toString = function() {
          return this.octets.join(".");
        };
        return IPv4;
      })();
      ipaddr2.IPv4.broadcastAddressFromCIDR = function(string) {
        try {
          const cidr = this.parseCIDR(string);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.isIPv4 = function(string) {
        return this.parser(string) !== null;
      };
      ipaddr2.IPv4.isValid = function(string) {
        try {
          new this(this.parser(string));
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDR = function(string) {
        try {
          this.parseCIDR(string);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidFourPartDecimal = function(string) {
        if (ipaddr2.IPv4.isValid(string) && string.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
          return true;
        } else {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDRFourPartDecimal = function(string) {
        const match = string.match(/^(.+)\/(\d+)$/);
        if (!ipaddr2.IPv4.isValidCIDR(string) || !match) {
          return false;
        }
        return ipaddr2.IPv4.isValidFourPartDecimal(match[1]);
      };
      ipaddr2.IPv4.networkAddressFromCIDR = function(string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.parse = function(string) {
        const parts = this.parser(string);
        if (parts === null) {
          throw new Error("ipaddr: string is not formatted like an IPv4 Address");
        }
        return new this(parts);
      };
      ipaddr2.IPv4.parseCIDR = function(string) {
        let match;
        if (match = string.match(/^(.+)\/(\d+)$/)) {
          const maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 32) {
            const parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range");
      };
      ipaddr2.IPv4.parser = function(string) {
        let match, part, value;
        if (match = string.match(ipv4Regexes.fourOctet)) {
          return (function() {
            const ref = match.slice(1, 6);
            const results = [];
            for (let i = 0; i < ref.length; i++) {
              part = ref[i];
              results.push(parseIntAuto(part));
            }
            return results;
          })();
        } else if (match = string.match(ipv4Regexes.longValue)) {
          value = parseIntAuto(match[1]);
          if (value > 4294967295 || value < 0) {
            throw new Error("ipaddr: address outside defined range");
          }
          return (function() {
            const results = [];
            let shift;
            for (shift = 0; shift <= 24; shift += 8) {
              results.push(value >> shift & 255);
            }
            return results;
          })().reverse();
        } else if (match = string.match(ipv4Regexes.twoOctet)) {
          return (function() {
            const ref = match.slice(1, 4);
            const results = [];
            value = parseIntAuto(ref[1]);
            if (value > 16777215 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(value >> 16 & 255);
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else if (match = string.match(ipv4Regexes.threeOctet)) {
          return (function() {
            const ref = match.slice(1, 5);
            const results = [];
            value = parseIntAuto(ref[2]);
            if (value > 65535 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(parseIntAuto(ref[1]));
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else {
          return null;
        }
      };
      ipaddr2.IPv4.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
          throw new Error("ipaddr: invalid IPv4 prefix length");
        }
        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 4) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.IPv6 = (function() {
        function IPv6(parts, zoneId) {
          let i, part;
          if (parts.length === 16) {
            this.parts = [];
            for (i = 0; i <= 14; i += 2) {
              this.parts.push(parts[i] << 8 | parts[i + 1]);
            }
          } else if (parts.length === 8) {
            this.parts = parts;
          } else {
            throw new Error("ipaddr: ipv6 part count should be 8 or 16");
          }
          for (i = 0; i < this.parts.length; i++) {
            part = this.parts[i];
            if (!(0 <= part && part <= 65535)) {
              throw new Error("ipaddr: ipv6 part should fit in 16 bits");
            }
          }
          if (zoneId) {
            this.zoneId = zoneId;
          }
        }
        IPv6.prototype.SpecialRanges = {
          // RFC4291, here and after
          unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
          linkLocal: [new IPv6([65152, 0, 0, 0, 0, 0, 0, 0]), 10],
          multicast: [new IPv6([65280, 0, 0, 0, 0, 0, 0, 0]), 8],
          loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
          uniqueLocal: [new IPv6([64512, 0, 0, 0, 0, 0, 0, 0]), 7],
          ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 65535, 0, 0]), 96],
          // RFC3879
          deprecatedSiteLocal: [new IPv6([65216, 0, 0, 0, 0, 0, 0, 0]), 10],
          // RFC6666
          discard: [new IPv6([256, 0, 0, 0, 0, 0, 0, 0]), 64],
          // RFC6145
          rfc6145: [new IPv6([0, 0, 0, 0, 65535, 0, 0, 0]), 96],
          rfc6052: [
            // RFC6052
            [new IPv6([100, 65435, 0, 0, 0, 0, 0, 0]), 96],
            // RFC8215
            [new IPv6([100, 65435, 1, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC3056
          "6to4": [new IPv6([8194, 0, 0, 0, 0, 0, 0, 0]), 16],
          // RFC6052, RFC6146
          teredo: [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 32],
          // RFC5180
          benchmarking: [new IPv6([8193, 2, 0, 0, 0, 0, 0, 0]), 48],
          // RFC7450
          amt: [new IPv6([8193, 3, 0, 0, 0, 0, 0, 0]), 32],
          as112v6: [
            // RFC7535
            [new IPv6([8193, 4, 274, 0, 0, 0, 0, 0]), 48],
            // RFC7534
            [new IPv6([9760, 79, 32768, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC4843
          deprecatedOrchid: [new IPv6([8193, 16, 0, 0, 0, 0, 0, 0]), 28],
          // RFC7343
          orchid2: [new IPv6([8193, 32, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9374
          droneRemoteIdProtocolEntityTags: [new IPv6([8193, 48, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9602
          segmentRouting: [new IPv6([24320, 0, 0, 0, 0, 0, 0, 0]), 16],
          reserved: [
            // RFC3849
            [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 23],
            // RFC2928
            [new IPv6([8193, 3512, 0, 0, 0, 0, 0, 0]), 32],
            // RFC9637
            [new IPv6([16383, 0, 0, 0, 0, 0, 0, 0]), 20]
          ]
        };
        IPv6.prototype.isIPv4MappedAddress = function() {
          return this.range() === "ipv4Mapped";
        };
        IPv6.prototype.kind = function() {
          return "ipv6";
        };
        IPv6.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv6") {
            throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");
          }
          return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };
        IPv6.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 16,
            32768: 15,
            49152: 14,
            57344: 13,
            61440: 12,
            63488: 11,
            64512: 10,
            65024: 9,
            65280: 8,
            65408: 7,
            65472: 6,
            65504: 5,
            65520: 4,
            65528: 3,
            65532: 2,
            65534: 1,
            65535: 0
          };
          let part, zeros;
          for (let i = 7; i >= 0; i -= 1) {
            part = this.parts[i];
            if (part in zerotable) {
              zeros = zerotable[part];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 16) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 128 - cidr;
        };
        IPv6.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv6.prototype.toByteArray = function() {
          let part;
          const bytes = [];
          const ref = this.parts;
          for (let i = 0; i < ref.length; i++) {
            part = ref[i];
            bytes.push(part >> 8);
            bytes.push(part & 255);
          }
          return bytes;
        };
        IPv6.prototype.toFixedLengthString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(padPart(this.parts[i].toString(16), 4));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toIPv4Address = function() {
          if (!this.isIPv4MappedAddress()) {
            throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");
          }
          const ref = this.parts.slice(-2);
          const high = ref[0];
          const low = ref[1];
          return new ipaddr2.IPv4([high >> 8, high & 255, low >> 8, low & 255]);
        };
        IPv6.prototype.toNormalizedString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(this.parts[i].toString(16));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toRFC5952String = function() {
          const regex = /((^|:)(0(:|$)){2,})/g;
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          const normalized = this.toNormalizedString();
          const string = normalized.slice(0, normalized.length - suffix.length);
          let bestMatchIndex = 0;
          let bestMatchLength = -1;
          let bestMatchGroups = -1;
          let match;
          while (match = regex.exec(string)) {
            const groups = (match[0].match(/0/g) || []).length;
            if (groups > bestMatchGroups) {
              bestMatchGroups = groups;
              bestMatchIndex = match.index;
              bestMatchLength = match[0].length;
            }
          }
          if (bestMatchLength < 0) {
            return string + suffix;
          }
          return `${string.substring(0, bestMatchIndex)}::${string.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };
        IPv6.prototype.toString = function() {
          return this.toRFC5952String();
        };
        return IPv6;
      })();
      ipaddr2.IPv6.broadcastAddressFromCIDR = function(string) {
        try {
          const cidr = this.parseCIDR(string);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.isIPv6 = function(string) {
        return this.parser(string) !== null;
      };
      ipaddr2.IPv6.isValid = function(string) {
        if (typeof string === "string" && string.indexOf(":") === -1) {
          return false;
        }
        try {
          const addr = this.parser(string);
          new this(addr.parts, addr.zoneId);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.isValidCIDR = function(string) {
        if (typeof string === "string" && string.indexOf(":") === -1) {
          return false;
        }
        try {
          this.parseCIDR(string);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.networkAddressFromCIDR = function(string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.parse = function(string) {
        const addr = this.parser(string);
        if (addr === null) {
          throw new Error("ipaddr: string is not formatted like an IPv6 Address");
        }
        return new this(addr.parts, addr.zoneId);
      };
      ipaddr2.IPv6.parseCIDR = function(string) {
        let maskLength, match, parsed;
        if (match = string.match(/^(.+)\/(\d+)$/)) {
          maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 128) {
            parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range");
      };
      ipaddr2.IPv6.parser = function(string) {
        let addr, i, match, octet, octets, zoneId;
        if (match = string.match(ipv6Regexes.deprecatedTransitional)) {
          return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string)) {
          return expandIPv6(string, 8);
        }
        if (match = string.match(ipv6Regexes.transitional)) {
          zoneId = match[6] || "";
          addr = match[1];
          if (!match[1].endsWith("::")) {
            addr = addr.slice(0, -1);
          }
          addr = expandIPv6(addr + zoneId, 6);
          if (addr && addr.parts) {
            octets = [
              parseInt(match[2]),
              parseInt(match[3]),
              parseInt(match[4]),
              parseInt(match[5])
            ];
            for (i = 0; i < octets.length; i++) {
              octet = octets[i];
              if (!(0 <= octet && octet <= 255)) {
                return null;
              }
            }
            addr.parts.push(octets[0] << 8 | octets[1]);
            addr.parts.push(octets[2] << 8 | octets[3]);
            return {
              parts: addr.parts,
              zoneId: addr.zoneId
            };
          }
        }
        return null;
      };
      ipaddr2.IPv6.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
          throw new Error("ipaddr: invalid IPv6 prefix length");
        }
        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 16) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.fromByteArray = function(bytes) {
        const length = bytes.length;
        if (length === 4) {
          return new ipaddr2.IPv4(bytes);
        } else if (length === 16) {
          return new ipaddr2.IPv6(bytes);
        } else {
          throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address");
        }
      };
      ipaddr2.isValid = function(string) {
        return ipaddr2.IPv6.isValid(string) || ipaddr2.IPv4.isValid(string);
      };
      ipaddr2.isValidCIDR = function(string) {
        return ipaddr2.IPv6.isValidCIDR(string) || ipaddr2.IPv4.isValidCIDR(string);
      };
      ipaddr2.parse = function(string) {
        if (ipaddr2.IPv6.isValid(string)) {
          return ipaddr2.IPv6.parse(string);
        } else if (ipaddr2.IPv4.isValid(string)) {
          return ipaddr2.IPv4.parse(string);
        } else {
          throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format");
        }
      };
      ipaddr2.parseCIDR = function(string) {
        try {
          return ipaddr2.IPv6.parseCIDR(string);
        } catch {
          try {
            return ipaddr2.IPv4.parseCIDR(string);
          } catch (e) {
            throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format", { cause: e });
          }
        }
      };
      ipaddr2.process = function(string) {
        const addr = this.parse(string);
        if (addr.kind() === "ipv6" && addr.isIPv4MappedAddress()) {
          return addr.toIPv4Address();
        } else {
          return addr;
        }
      };
      ipaddr2.subnetMatch = function(address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;
        if (defaultName === void 0 || defaultName === null) {
          defaultName = "unicast";
        }
        for (rangeName in rangeList) {
          if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
            rangeSubnets = rangeList[rangeName];
            if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
              rangeSubnets = [rangeSubnets];
            }
            for (i = 0; i < rangeSubnets.length; i++) {
              subnet = rangeSubnets[i];
              if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                return rangeName;
              }
            }
          }
        }
        return defaultName;
      };
      if (typeof module !== "undefined" && module.exports) {
        module.exports = ipaddr2;
      } else {
        root.ipaddr = ipaddr2;
      }
    })(exports);
  }
});

// compiled:compiled:rules
var rules = JSON.parse('[{"id":"aws/parameter-apply-method","why":"AWS ignores a change of `apply_method` when the parameter keeps its value.","basis":"known","assumes":"AWS still ignores a change of the method alone.","fix":"Write the method that AWS reports.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/36419","type":["aws_db_parameter_group","aws_rds_cluster_parameter_group","aws_docdb_cluster_parameter_group","aws_neptune_parameter_group","aws_neptune_cluster_parameter_group"],"paths":{"parameter":{"keyed-by":"name"},"parameter[*].apply_method":{"pinned-by":"value"}}},{"id":"aws/maintenance-window-case","why":"AWS stores the days of a maintenance window in lower case.","basis":"proven","fix":"Write the window in lower case.","link":"https://github.com/hashicorp/terraform/issues/2719","type":"aws_*","paths":{"maintenance_window|preferred_maintenance_window":"case"}},{"id":"aws/engine-version-prefix","why":"The configured version is the start of the running one, which automatic minor upgrades moved on.","basis":"known","assumes":"RDS keeps the running version when it is given its prefix.","fix":"Upgrade the provider, and pin only the major version.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/49496","type":"aws_db_instance","when":{"auto_minor_version_upgrade":{"is":"true"}},"paths":{"engine_version":"version-prefix"}},{"id":"aws/disabled-ttl","why":"The name of the attribute means nothing while time to live is off.","basis":"proven","fix":"Leave `attribute_name` out, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/37991","type":"aws_dynamodb_table","paths":{"ttl":{"disabled":{"enabled":false}}},"notice":{"text":"DynamoDB refuses to switch off a time to live that is already off, so this apply may fail. Leave `attribute_name` out."}},{"id":"aws/table-indexes","why":"The provider reprints every index of the set. These are unchanged.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/37011","type":"aws_dynamodb_table","paths":{"global_secondary_index|local_secondary_index|attribute":{"keyed-by":"name"},"global_secondary_index[*].range_key|non_key_attributes":"empty","global_secondary_index[*].read_capacity|write_capacity":{"default":0}}},{"id":"aws/terraform-only-arguments","why":"AWS does not store this argument, so after an import it goes from null to its default.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/7859","type":"aws_*","except":"aws_cloudfront_*function","paths":{"force_destroy|force_delete|force_delete_warm_pool|force_detach_policies|force_overwrite_replica_secret|skip_destroy|skip_final_snapshot|apply_immediately|revoke_rules_on_delete|bypass_policy_lockout_safety_check|wait_for_steady_state|retain_on_delete|skip_final_backup|force_update_version|publish":{"default":false},"recovery_window_in_days|deletion_window_in_days":{"default":30},"wait_for_deployment|delete_automated_backups":{"default":true},"wait_for_capacity_timeout":{"default":"10m"},"wait_for_ready_timeout":{"default":"20m"}}},{"id":"aws/empty-event-pattern","why":"An empty pattern and no pattern are the same.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/45483","type":"aws_notifications_event_rule","paths":{"event_pattern":"empty"}},{"id":"aws/cloudfront-origins","why":"The origins are the same. A disabled shield and an empty S3 block equal no block.","basis":"proven","fix":"Leave the disabled or empty block out.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/33464","type":"aws_cloudfront_distribution","paths":{"origin":{"keyed-by":"origin_id"},"origin[*].**.*":"empty","origin[*].origin_shield":{"disabled":{"enabled":false}},"origin[*].s3_origin_config":{"without":{}},"origin[*].response_completion_timeout":"computed"}},{"id":"aws/bucket-encryption-defaults","why":"S3 reports `NONE` where no encryption type is blocked, and false where the bucket key is unset.","basis":"proven","fix":"Upgrade to provider 6.40, or set `blocked_encryption_types`.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287","type":"aws_s3_bucket_server_side_encryption_configuration","paths":{"rule[*].blocked_encryption_types":[{"without":"NONE"},"empty"],"rule[*].bucket_key_enabled":{"default":false}}},{"id":"aws/cognito-saml-details","why":"Cognito adds these keys by itself, from the SAML metadata.","basis":"known","assumes":"the configuration never set them.","fix":"Add the keys to `ignore_changes`.","link":"https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135","type":"aws_cognito_identity_provider","paths":{"provider_details.ActiveEncryptionCertificate|SLORedirectBindingURI|SSORedirectBindingURI":"server-added"}},{"id":"aws/cognito-empty-constraints","why":"Constraints with no bounds are the same as none.","basis":"proven","fix":"Upgrade the provider, or write the bounds.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/32445","type":"aws_cognito_user_pool","paths":{"schema":{"keyed-by":"name"},"schema[*].string_attribute_constraints|number_attribute_constraints":{"without":{}},"schema[*].mutable|required|developer_only_attribute":{"default":false}}},{"id":"aws/state-machine-definition","why":"The definition is the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`, and apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/29163","type":"aws_sfn_state_machine","when":{"publish":{"is-not":"true"}},"paths":{"definition":"json","revision_id":"computed"}},{"id":"aws/json-arguments","why":"AWS parses this argument as JSON, and it is the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/5729","type":["aws_cloudwatch_dashboard","aws_cloudwatch_event_target","aws_eks_addon","aws_dms_replication_task","aws_dms_replication_config","aws_sns_topic","aws_sns_topic_subscription","aws_sqs_queue","aws_sqs_queue_redrive_allow_policy"],"paths":{"dashboard_body|input|configuration_values|table_mappings|replication_task_settings|replication_settings|delivery_policy|redrive_allow_policy":"json"}},{"id":"aws/event-pattern","why":"The pattern has the same alternatives, in another order.","basis":"proven","fix":"Use `jsonencode()` and `sort()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/298","type":["aws_cloudwatch_event_rule","aws_cloudwatch_event_archive","aws_notifications_event_rule","aws_sns_topic_subscription","aws_lambda_event_source_mapping","aws_pipes_pipe"],"paths":{"event_pattern|filter_policy":"event-pattern","**.filter_criteria[*].filter[*].pattern":"event-pattern"}},{"id":"aws/input-template","why":"The template differs only in the space between its tokens.","basis":"proven","fix":"Write the template as a heredoc, as AWS stores it.","link":"https://github.com/aws-samples/aws2tf/issues/106","type":"aws_cloudwatch_event_target","paths":{"input_transformer[*].input_template":"json-template"}},{"id":"aws/addon-final-newline","why":"The YAML differs only by its last line break.","basis":"proven","fix":"Wrap the heredoc in `chomp()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/39391","type":"aws_eks_addon","paths":{"configuration_values":"final-newline"}},{"id":"aws/ssm-document","why":"The content is the same JSON, written differently.","basis":"known","assumes":"nothing outside this state pins the document\'s version, which goes up.","fix":"Use `jsonencode()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/25340","type":"aws_ssm_document","when":{"document_format":{"is":"JSON"},"name":{"version-not-pinned-by":"aws_ssm_association.document_version"}},"paths":{"content":"json","default_version|document_version|latest_version|hash|parameter":"computed"}},{"id":"aws/pipeline-variables","why":"The variables are the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/37201","type":"aws_codepipeline","paths":{"stage[*].action[*].configuration.EnvironmentVariables":"json"}},{"id":"aws/redrive-policy","why":"The redrive policy is the same; SQS returns the count as a number.","basis":"proven","fix":"Pass `maxReceiveCount` through `tonumber()`.","link":"https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63","type":["aws_sqs_queue","aws_sqs_queue_redrive_policy","aws_sns_topic_subscription"],"paths":{"redrive_policy":"json","redrive_policy.maxReceiveCount":"decimal"}},{"id":"aws/bookkeeping","why":"A clock or a size that moves by itself.","basis":"known","assumes":"no setting is behind it.","fix":"None; `ignore_changes` does not hide drift.","link":"https://github.com/hashicorp/terraform/issues/30509","type":["aws_db_instance","aws_efs_file_system"],"paths":{"latest_restorable_time|size_in_bytes":"bookkeeping"}},{"id":"aws/new-attributes","why":"A newer provider fills an attribute that the state lacked with a zero value, or with part of the ARN.","basis":"known","assumes":"null meant that the old provider did not know the attribute.","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/28803","type":"aws_*","paths":{"*":"zero-filled","region|arn_without_revision":{"part-of":"arn"}}},{"id":"aws/role-siblings","why":"A role reports the policies that its attachment and policy resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/20984","type":"aws_iam_role","in":"drift","paths":{"managed_policy_arns":["unordered",{"mirrors":[{"type":"aws_iam_role_policy_attachment","join":{"role":"name"},"member":"policy_arn"},{"type":"aws_iam_policy_attachment","join":{"roles":"name"},"member":"policy_arn"}]}],"inline_policy":[{"keyed-by":"name"},{"without":{}},{"mirrors":[{"type":"aws_iam_role_policy","join":{"role":"name"}}]}]}},{"id":"aws/attachment-count","why":"The count equals the attachments of this policy in the state.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/30509","type":"aws_iam_policy","in":"drift","paths":{"attachment_count":{"counts":[{"type":"aws_iam_role_policy_attachment","join":{"policy_arn":"arn"},"member":"role"},{"type":"aws_iam_user_policy_attachment","join":{"policy_arn":"arn"},"member":"user"},{"type":"aws_iam_group_policy_attachment","join":{"policy_arn":"arn"},"member":"group"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"roles"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"users"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"groups"}]}}},{"id":"aws/mount-target-count","why":"The count equals the mount targets of this file system in the state.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/terraform-aws-modules/terraform-aws-efs/issues/17","type":"aws_efs_file_system","in":"drift","paths":{"number_of_mount_targets":{"counts":[{"type":"aws_efs_mount_target","join":{"file_system_id":"id"},"member":"id"}]}}},{"id":"aws/security-group-siblings","why":"A security group reports the rules that its rule resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/29121","type":["aws_security_group","aws_default_security_group"],"in":"drift","paths":{"ingress":{"mirrors":[{"type":"aws_security_group_rule","where":{"type":"ingress"},"join":{"security_group_id":"id"},"fields":{"security_groups":"source_security_group_id"}},{"type":"aws_vpc_security_group_ingress_rule","join":{"security_group_id":"id"},"fields":{"protocol":"ip_protocol","cidr_blocks":"cidr_ipv4","ipv6_cidr_blocks":"cidr_ipv6","prefix_list_ids":"prefix_list_id","security_groups":"referenced_security_group_id"}}]},"egress":{"mirrors":[{"type":"aws_security_group_rule","where":{"type":"egress"},"join":{"security_group_id":"id"},"fields":{"security_groups":"source_security_group_id"}},{"type":"aws_vpc_security_group_egress_rule","join":{"security_group_id":"id"},"fields":{"protocol":"ip_protocol","cidr_blocks":"cidr_ipv4","ipv6_cidr_blocks":"cidr_ipv6","prefix_list_ids":"prefix_list_id","security_groups":"referenced_security_group_id"}}]}}},{"id":"aws/route-table-siblings","why":"A route table reports the routes that its route resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_route_table","aws_default_route_table"],"in":"drift","paths":{"route":[{"keyed-by":["cidr_block","ipv6_cidr_block","destination_prefix_list_id"]},{"mirrors":[{"type":"aws_route","join":{"route_table_id":"id"},"fields":{"cidr_block":"destination_cidr_block","ipv6_cidr_block":"destination_ipv6_cidr_block"}}]}],"propagating_vgws":["unordered",{"mirrors":[{"type":"aws_vpn_gateway_route_propagation","join":{"route_table_id":"id"},"member":"vpn_gateway_id"}]}]}},{"id":"aws/network-acl-siblings","why":"A network ACL reports the rules and subnets that its sibling resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_network_acl","aws_default_network_acl"],"in":"drift","paths":{"ingress|egress":{"keyed-by":"rule_no"},"ingress":{"mirrors":[{"type":"aws_network_acl_rule","where":{"egress":false},"join":{"network_acl_id":"id"},"fields":{"action":"rule_action","rule_no":"rule_number"}}]},"egress":{"mirrors":[{"type":"aws_network_acl_rule","where":{"egress":true},"join":{"network_acl_id":"id"},"fields":{"action":"rule_action","rule_no":"rule_number"}}]},"subnet_ids":["unordered",{"mirrors":[{"type":"aws_network_acl_association","join":{"network_acl_id":"id"},"member":"subnet_id"}]}]}},{"id":"aws/autoscaling-siblings","why":"An Auto Scaling group reports the target groups that its attachment resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/14540","type":"aws_autoscaling_group","in":"drift","paths":{"target_group_arns":["unordered",{"mirrors":[{"type":"aws_autoscaling_attachment","join":{"autoscaling_group_name":"name"},"member":"lb_target_group_arn"}]}]}},{"id":"aws/resource-policy-siblings","why":"The resource reports the policy that its separate policy resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/trussworks/terraform-aws-logs/pull/270","type":["aws_s3_bucket","aws_sqs_queue","aws_sns_topic","aws_kms_key","aws_secretsmanager_secret"],"in":"drift","paths":{"policy":{"mirrors":[{"type":"aws_s3_bucket_policy","join":{"bucket":"bucket"},"member":"policy"},{"type":"aws_sqs_queue_policy","join":{"queue_url":"url"},"member":"policy"},{"type":"aws_sns_topic_policy","join":{"arn":"arn"},"member":"policy"},{"type":"aws_kms_key_policy","join":{"key_id":"key_id"},"member":"policy"},{"type":"aws_secretsmanager_secret_policy","join":{"secret_arn":"arn"},"member":"policy"}]}}},{"id":"aws/bucket-siblings","why":"A bucket reports the settings that its `aws_s3_bucket_*` resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"versioning":{"mirrors":[{"type":"aws_s3_bucket_versioning","join":{"bucket":"bucket"},"member":"versioning_configuration","fields":{"enabled":"status"}}]},"versioning|lifecycle_rule[*].enabled|mfa_delete":{"aliases":{"Enabled":true,"Suspended":false,"Disabled":false}},"server_side_encryption_configuration":{"mirrors":[{"type":"aws_s3_bucket_server_side_encryption_configuration","join":{"bucket":"bucket"}}]},"logging":{"mirrors":[{"type":"aws_s3_bucket_logging","join":{"bucket":"bucket"}}]},"cors_rule":{"mirrors":[{"type":"aws_s3_bucket_cors_configuration","join":{"bucket":"bucket"},"member":"cors_rule"}]},"lifecycle_rule":{"mirrors":[{"type":"aws_s3_bucket_lifecycle_configuration","join":{"bucket":"bucket"},"member":"rule","fields":{"enabled":"status","prefix":"filter[0].prefix","days":"noncurrent_days","abort_incomplete_multipart_upload_days":"abort_incomplete_multipart_upload[0].days_after_initiation"}}]},"acceleration_status":{"mirrors":[{"type":"aws_s3_bucket_accelerate_configuration","join":{"bucket":"bucket"},"member":"status"}]},"request_payer":{"mirrors":[{"type":"aws_s3_bucket_request_payment_configuration","join":{"bucket":"bucket"},"member":"payer"}]}}},{"id":"aws/container-definitions","why":"The containers are the same. ECS fills in defaults and sorts what has names.","basis":"proven","fix":"Upgrade the provider, or spell the defaults out and sort by name.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/3035","type":"aws_ecs_task_definition","replacement":"attribute","paths":{"container_definitions":["json",{"keyed-by":"name"}],"container_definitions[*].environment|secrets":["empty",{"keyed-by":"name"}],"container_definitions[*].mountPoints|volumesFrom|portMappings|systemControls|ulimits|links|dependsOn|dockerLabels|extraHosts|dnsServers|dnsSearchDomains|dockerSecurityOptions|environmentFiles":"empty","container_definitions[*].cpu":{"default":0},"container_definitions[*].essential":{"default":true},"container_definitions[*].portMappings[*].protocol":{"default":"tcp"},"container_definitions[*].portMappings[*].hostPort":{"default":0},"container_definitions[*].healthCheck.interval":{"default":30},"container_definitions[*].healthCheck.retries":{"default":3},"container_definitions[*].healthCheck.timeout":{"default":5},"container_definitions[*].logConfiguration.secretOptions":"empty","container_definitions[*].*":"null-as-absent"}},{"id":"aws/container-host-port","why":"In `awsvpc` mode, a missing host port is the container\'s port.","basis":"proven","fix":"Write `hostPort`, or upgrade the provider.","link":"https://github.com/pulumi/pulumi-aws/issues/1985","type":"aws_ecs_task_definition","when":{"network_mode":{"is":"awsvpc"}},"replacement":"attribute","paths":{"container_definitions":"json","container_definitions[*].portMappings[*].hostPort":{"default-from":"containerPort"}}},{"id":"aws/task-definition-arn","why":"The ARN and `family:revision` name the same task definition.","basis":"proven","fix":"Pass the task definition\'s `arn`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/42731","type":["aws_ecs_service","aws_ecs_task_set"],"when":{"force_new_deployment":{"is-not":"true"}},"paths":{"task_definition":{"arn-or-id":"task-definition/"}}},{"id":"aws/lambda-blanks","why":"Null and an empty value are the same setting.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/443","type":"aws_lambda_function","paths":{"description|code_signing_config_arn|kms_key_arn|source_kms_key_arn|image_uri|layers|signing_job_arn|signing_profile_version_arn":"empty"}},{"id":"aws/lambda-empty-block","why":"A block with nothing in it is the same as no block.","basis":"proven","fix":"Emit the block only when it has content.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/43763","type":"aws_lambda_function","when":{"publish":{"is-not":"true"}},"paths":{"environment|vpc_config":{"without":{}}}},{"id":"aws/lambda-computed","why":"Lambda computes these anew on any update.","basis":"proven","fix":"They go with the noise beside them.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","paths":{"last_modified|version|qualified_arn|qualified_invoke_arn|code_sha256|source_code_size":"computed"}},{"id":"aws/lambda-empty-archive","why":"The new hash is that of an empty file, and the package\'s name, which holds its digest, is unchanged.","basis":"known","assumes":"the digest in the file name changes whenever the code does.","fix":"Give each module instance its own `output_path`, or plan with `-parallelism=1`.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","in":"changes","when":{"filename":["unchanged","holds-digest"]},"paths":{"source_code_hash":{"to":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="}},"notice":{"on":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=","text":"`source_code_hash` flips to or from the SHA-256 of an empty file. Module instances that write the same zip race, and one hashes it while it is empty. Give each its own `output_path`, or plan with `-parallelism=1`."}},{"id":"aws/lambda-restored-hash","why":"The hash goes from that of an empty file back to the code that is deployed.","basis":"proven","fix":"Give each module instance its own `output_path`, or plan with `-parallelism=1`.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","when":{"source_code_hash":{"becomes":"code_sha256"}},"paths":{"source_code_hash":{"from":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="}}},{"id":"aws/lambda-permission","why":"The permission only moves to a new version of a function whose update is noise.","basis":"known","assumes":"`qualifier` is the function\'s version, unchanged. The `.tf` source, where it is read, confirms that.","fix":"Get rid of the function\'s noise, or grant the permission on an alias.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_permission","replacement":"resource","paths":{"qualifier":{"follows":{"type":"aws_lambda_function","attribute":"version","join":{"function_name|arn":"function_name"}}},"id|statement_id|statement_id_prefix":"computed"}},{"id":"aws/lambda-module-archive","why":"The Lambda module rebuilds its package on every fresh runner. The package\'s name, which holds its digest, is unchanged.","basis":"known","assumes":"this is terraform-aws-modules/lambda, whose provisioner only builds that package.","fix":"Set `trigger_on_package_timestamp = false` on the module.","link":"https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/521","type":"null_resource","name":"archive","when":{"triggers.filename":["unchanged","holds-digest"]},"replacement":"resource","paths":{"triggers.timestamp":"rotates","id":"computed"}},{"id":"aws/empty-security-group-id","why":"An empty string in a list of security groups names no group.","basis":"known","assumes":"the provider drops the empty id before it calls AWS.","fix":"Pass the list through `compact()`.","link":"https://github.com/hashicorp/terraform/pull/2311","type":"aws_*","paths":{"vpc_security_group_ids|security_group_ids|security_groups":[{"without":""},"unordered"]}},{"id":"aws/security-group-grouping","why":"The blocks expand to the same rules, one for each source.","basis":"proven","fix":"Use one rule resource for each source.","link":"https://github.com/hashicorp/terraform/issues/5025","type":["aws_security_group","aws_default_security_group"],"paths":{"ingress|egress":["security-group-rules","set"]}},{"id":"aws/acl-protocol","why":"AWS stores a protocol by its number.","basis":"proven","fix":"Write the protocol\'s number.","link":"https://github.com/hashicorp/terraform/issues/13012","type":["aws_network_acl","aws_default_network_acl","aws_network_acl_rule"],"replacement":"attribute","paths":{"protocol":["case",{"aliases":{"all":"-1","icmp":"1","tcp":"6","udp":"17","icmpv6":"58"}}],"ingress|egress":{"keyed-by":"rule_no"},"ingress|egress[*].protocol":["case",{"aliases":{"all":"-1","icmp":"1","tcp":"6","udp":"17","icmpv6":"58"}}],"ingress|egress[*].icmp_code|icmp_type":{"default":0}}},{"id":"aws/nat-as-gateway","why":"A NAT gateway\'s id in `gateway_id` is the same route.","basis":"proven","fix":"Use `nat_gateway_id`.","link":"https://github.com/hashicorp/terraform/issues/17696","type":["aws_route_table","aws_default_route_table"],"paths":{"route":["unordered",{"keyed-by":["cidr_block","ipv6_cidr_block","destination_prefix_list_id"]}],"route[*]":{"belongs-in":{"prefix":"nat-","from":"gateway_id","to":"nat_gateway_id"}},"route[*].*":"empty"}},{"id":"aws/forward-spelling","why":"The action routes the same way. One target group has two spellings, and disabled stickiness has no duration.","basis":"proven","fix":"Use `target_group_arn` for one group.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/40916","type":["aws_lb_listener_rule","aws_lb_listener","aws_alb_listener_rule","aws_alb_listener"],"paths":{"action|default_action[*]":"forward-action","action|default_action[*].forward[*].stickiness":{"disabled":{"enabled":false}}}},{"id":"aws/record-host-names","why":"Host names in DNS ignore case and a final dot.","basis":"proven","fix":"Write the form that Route 53 returns.","link":"https://github.com/cloud-gov/terraform-provision/pull/2066","type":"aws_route53_record","when":{"type":{"is":["CNAME","NS","MX","PTR","SRV"]}},"paths":{"records":"unordered","records[*]":"dns-name"}},{"id":"aws/record-ipv6","why":"Both spell the same IPv6 address.","basis":"proven","fix":"Write the form that Route 53 returns.","link":"https://github.com/cloud-gov/terraform-provision/pull/2066","type":"aws_route53_record","when":{"type":{"is":"AAAA"}},"paths":{"records":"unordered","records[*]":"ipv6"}},{"id":"aws/alias-name","why":"The alias target is the same host name.","basis":"proven","fix":"Pass the name through `lower()`, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/10843","type":"aws_route53_record","paths":{"alias[*].name":"dns-name"}},{"id":"aws/waf-rules","why":"The provider reprints every rule of the set, and country codes have no order. Priority decides.","basis":"proven","fix":"Upgrade the provider, and sort the codes.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/45858","type":["aws_wafv2_web_acl","aws_wafv2_rule_group"],"paths":{"rule":{"keyed-by":"name"},"rule[*].**.country_codes":"unordered"}},{"id":"aws/iam-policy","why":"The policy means the same. AWS returns policies reordered and respelled.","basis":"proven","fix":"Upgrade the provider, and write principals as ARNs.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/11801","type":"aws_*","except":["aws_ecr_lifecycle_policy","aws_opensearchserverless_*","aws_sns_topic_data_protection_policy","aws_cloudwatch_log_account_policy","aws_cloudwatch_log_data_protection_policy","aws_cloudwatch_log_index_policy","aws_networkmanager_*","aws_verifiedaccess_*"],"paths":{"policy|assume_role_policy|access_policy|access_policies|policy_document|resource_policy|repository_policy|session_policy|delivery_destination_policy":"iam-policy","inline_policy|details|s3_access_point[*].policy":"iam-policy"}},{"id":"aws/sso-inline-policy","why":"The policy means the same. AWS returns policies reordered and respelled.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/11801","type":"aws_ssoadmin_permission_set_inline_policy","paths":{"inline_policy":"iam-policy"}},{"id":"aws/deferred-policy","why":"The policy is unknown only because its document is read late. The document renders to the policy that is in place.","basis":"proven","fix":"Remove the `depends_on` from the module or the document.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/29393","type":"aws_*","paths":{"policy|assume_role_policy|access_policy|access_policies|policy_document|resource_policy|repository_policy|session_policy|delivery_destination_policy":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]},"inline_policy|details|s3_access_point[*].policy":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]}}},{"id":"aws/deferred-policy-elsewhere","why":"The value is unknown only because its policy document is read late. The document renders to the same policy.","basis":"proven","fix":"Remove the `depends_on` from the module or the document.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38893","type":["aws_ssoadmin_permission_set_inline_policy","output"],"paths":{"inline_policy|value":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]}}},{"id":"aws/api-policy-shorthand","why":"API Gateway expands `execute-api:/\u2026` to the ARN of the API itself.","basis":"proven","fix":"Build the resource from the API\'s `execution_arn`, in a separate policy resource.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/5549","type":["aws_api_gateway_rest_api_policy","aws_api_gateway_rest_api"],"paths":{"policy":"iam-policy","policy.Statement[*].Resource|NotResource[*]":{"own-api":"id"}}},{"id":"aws/budget-amount","why":"Both spell the same amount.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/10692","type":"aws_budgets_budget","paths":{"limit_amount":"decimal","planned_limit[*].amount":"decimal"}},{"id":"aws/thumbprint-order","why":"The order of thumbprints means nothing.","basis":"proven","fix":"Pass the list through `sort()`, or leave it out.","link":"https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407","type":"aws_iam_openid_connect_provider","paths":{"thumbprint_list|client_id_list":"unordered"}},{"id":"aws/beanstalk-lists","why":"Beanstalk returns its lists of subnets and security groups in any order.","basis":"proven","fix":"Write `join(\\",\\", sort(\u2026))` and `resource = \\"\\"`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/1471","type":["aws_elastic_beanstalk_environment","aws_elastic_beanstalk_configuration_template"],"paths":{"setting|all_settings":["unordered",{"keyed-by":["namespace","name"]}],"setting|all_settings[*].resource":"empty","setting|all_settings[name=Subnets|ELBSubnets|DBSubnets|SecurityGroups,namespace=aws:ec2:vpc|aws:autoscaling:launchconfiguration|aws:elb:loadbalancer|aws:elbv2:loadbalancer].value":"comma-list"}},{"id":"aws/kms-key-arn","why":"The id and the ARN name the same key.","basis":"proven","fix":"Write the form that AWS returns.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/31297","type":"aws_*","outside":["tags","tags_all","variables","environment_variables"],"paths":{"**.key_id|target_key_id|*kms_key_id|kms_master_key_id|kms_key_identifier":{"arn-or-id":"key/"}}},{"id":"aws/key-policy-key","why":"The id and the ARN name the same key, which the plan holds.","basis":"proven","fix":"Pass the key\'s `key_id`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/31297","type":"aws_kms_key_policy","paths":{"key_id":{"same-object":{"type":"aws_kms_key","by":"arn","gives":["key_id"]}}}},{"id":"aws/node-group-latest","why":"`$Latest` is the version that the nodes already run, and the launch template is unchanged.","basis":"proven","fix":"Pass the template\'s `latest_version`.","link":"https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446","type":"aws_eks_node_group","paths":{"launch_template[*].version":{"latest-template":"aws_launch_template"}}},{"id":"aws/empty-tags","why":"No tags and an empty map of tags are the same.","basis":"proven","fix":"Leave `tags` out when it is empty.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38173","type":"aws_*","in":"changes","paths":{"tags|tags_all":"empty"}},{"id":"aws/pod-identity-computed","why":"The provider marks the external id unknown on any update.","basis":"proven","fix":"It goes with the noise beside it.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38173","type":"aws_eks_pod_identity_association","paths":{"external_id":"computed"}},{"id":"aws/default-tags-overlap","why":"`tags` repeats a default tag. `tags_all`, which is what the object carries, is unchanged.","basis":"proven","fix":"Drop the repeated tag, or upgrade to provider 5.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/18311","type":"aws_*","paths":{"tags":{"pinned-by":"tags_all"},"root_block_device|ebs_block_device[*].tags":{"already-in":"tags_all"}}},{"id":"aws/untagged","why":"`tags_all` goes unknown, though there are no tags and no default tags.","basis":"known","assumes":"no `dynamic` block sets default tags, which the plan would not show.","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/19005","type":"aws_*","in":"changes","when":{"tags":"stays-empty","tags_all":["was-empty",{"provider-lacks":"default_tags"}]},"paths":{"tags_all":"recomputed"}},{"id":"aws/autoscaling-tags","why":"The order of tags means nothing, and the flag has two spellings.","basis":"proven","fix":"Use `tag` blocks, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/13635","type":"aws_autoscaling_group","paths":{"tags|tag":[{"keyed-by":"key"},{"without":{}}],"tags|tag[*].propagate_at_launch":"boolean"}},{"id":"azapi/id-case","why":"Azure resource ids ignore letter case.","basis":"proven","fix":"Set `ignore_casing = true`.","link":"https://github.com/Azure/terraform-provider-azapi/issues/176","type":["azapi_resource","azapi_update_resource"],"outside":["tags","appSettings","env"],"paths":{"body":"json","body.**.*":"arm-id","body.**[*]":"arm-id","output":"computed"}},{"id":"azapi/policy-metadata","why":"Azure stamps who made or changed a policy, and when, into its metadata.","basis":"known","assumes":"the configuration never set these keys.","fix":"Add the keys to `ignore_changes`.","link":"https://github.com/Azure/Azure-Landing-Zones/issues/4274","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":"Microsoft.Authorization/policy*"}},"paths":{"body":"json","body.properties.metadata.createdBy|createdOn|updatedBy|updatedOn":"server-added"}},{"id":"azapi/network-order","why":"Azure returns subnets and service endpoints in any order.","basis":"proven","fix":"Set `list_unique_id_property`.","link":"https://github.com/Azure/terraform-provider-azapi/issues/445","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":["Microsoft.Network/virtualNetworks@*","Microsoft.Network/virtualNetworks/subnets@*"]}},"paths":{"body":"json","body.properties.subnets":{"keyed-by":"name"},"body.**.serviceEndpoints":"unordered"}},{"id":"azapi/workspace-order","why":"Azure returns a workspace\'s application groups in any order.","basis":"proven","fix":"Write them in the order that Azure returns.","link":"https://github.com/Azure/terraform-provider-azapi/issues/1056","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":"Microsoft.DesktopVirtualization/workspaces@*"}},"paths":{"body":"json","body.properties.applicationGroupReferences|applicationGroupIds":"unordered"}},{"id":"azuread/resource-access-order","why":"The application asks for the same permissions, in another order.","basis":"proven","fix":"Write them in a fixed order.","link":"https://github.com/hashicorp/terraform-provider-azuread/issues/1182","type":"azuread_application","paths":{"required_resource_access":{"keyed-by":"resource_app_id"},"required_resource_access[*].resource_access":"unordered"}},{"id":"azuread/guest-types-order","why":"The policy names the same kinds of guest, in another order.","basis":"proven","fix":"Use the order that the state shows.","link":"https://github.com/hashicorp/terraform-provider-azuread/issues/1794","type":"azuread_conditional_access_policy","paths":{"conditions[*].users[*].*[*].guest_or_external_user_types":"unordered"}},{"id":"azure/id-case","why":"Azure resource ids ignore letter case.","basis":"proven","fix":"Write the id as the API returns it.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/22000","type":"azurerm_*","outside":["tags","labels","metadata","app_settings","configuration_settings","environment_variables","secure_environment_variables","variables","parameters","properties","additional_properties","webhook_properties","custom_details","triggers"],"paths":{"**.id|*_id|scope|security_group":"arm-id","**.*_ids|*scopes|*resources|subnets[*]":"arm-id","**.identity_ids|virtual_network_subnet_ids|*application_security_group_ids|*backend_address_pool_ids|service_endpoint_policy_ids":"unordered"}},{"id":"azure/id-sets","why":"These lists of ids are sets, which the provider sorts by their spelling.","basis":"proven","fix":"Write the ids as the API returns them.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/29841","type":["azurerm_monitor_metric_alert","azurerm_monitor_activity_log_alert"],"paths":{"scopes|action":"unordered"}},{"id":"azure/hidden-link-tags","why":"Azure adds these tags for Application Insights, and adds them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Declare the tags, or add the three keys to `ignore_changes`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16569","type":["azurerm_linux_function_app","azurerm_linux_function_app_slot","azurerm_windows_function_app*","azurerm_linux_web_app*","azurerm_windows_web_app*","azurerm_function_app_flex_consumption"],"paths":{"tags.hidden-link: /app-insights-conn-string|hidden-link: /app-insights-instrumentation-key|hidden-link: /app-insights-resource-id":"server-added"}},{"id":"azure/disabled-categories","why":"Azure lists every category, and a disabled one is the same as none.","basis":"proven","fix":"Use `enabled_metric` and `enabled_log`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/7235","type":"azurerm_monitor_diagnostic_setting","paths":{"metric|log":[{"disabled":{"enabled":false}},"unordered"]}},{"id":"azure/apim-policy","why":"API Management returns the same policy with its own indentation, line ends and quotes.","basis":"proven","fix":"Store the file as the service returns it.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/23388","type":["azurerm_api_management_api_policy","azurerm_api_management_*policy","azurerm_api_management_*policy_fragment"],"paths":{"xml_content|value":"policy-xml"}},{"id":"azure/gateway-sets","why":"The provider reprints every element of the set. These are unchanged.","basis":"proven","fix":"None; only the element that changes is shown.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15841","type":"azurerm_application_gateway","paths":{"request_routing_rule|backend_address_pool|backend_http_settings|http_listener|probe|redirect_configuration|ssl_certificate|frontend_port":{"keyed-by":"name"},"*[*].*":"empty","http_listener|probe[*].require_sni|port":[{"default":false},{"default":0}],"*[*].id|backend_address_pool_id|backend_http_settings_id|http_listener_id|redirect_configuration_id|rewrite_rule_set_id|url_path_map_id|probe_id|frontend_ip_configuration_id|frontend_port_id|ssl_certificate_id|ssl_profile_id":"computed"}},{"id":"azure/default-surge","why":"Azure fills in a surge of 10% where no upgrade settings are given.","basis":"known","assumes":"10% is still Azure\'s default.","fix":"Declare the `upgrade_settings` block.","link":"https://github.com/jenkins-infra/azure/pull/727","type":["azurerm_kubernetes_cluster_node_pool","azurerm_kubernetes_cluster"],"paths":{"**.upgrade_settings":{"without":{"max_surge":"10%"}}}},{"id":"azure/delegation-actions","why":"Azure decides the actions of a delegation from its name, which is unchanged.","basis":"known","assumes":"Azure ignores the configured actions.","fix":"Copy the list that Azure returns.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/19521","type":["azurerm_subnet","azurerm_virtual_network"],"paths":{"**.service_delegation[*].actions":{"pinned-by":"name"}}},{"id":"azure/inline-sets","why":"The provider reprints the whole set. These elements are unchanged.","basis":"proven","fix":"Use separate resources, such as `azurerm_subnet`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/27626","type":["azurerm_virtual_network","azurerm_network_security_group","azurerm_route_table"],"paths":{"subnet|security_rule|route":{"keyed-by":"name"},"subnet|security_rule|route[*].*":"empty","subnet[*].id":"computed"}},{"id":"azure/network-siblings","why":"The network reports the subnets that its subnet resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_virtual_network","in":"drift","paths":{"subnet":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_subnet","join":{"virtual_network_name":"name","resource_group_name":"resource_group_name"},"fields":{"address_prefix":"address_prefixes[0]","security_group":{"type":"azurerm_subnet_network_security_group_association","join":{"subnet_id":"id"},"member":"network_security_group_id"},"route_table_id":{"type":"azurerm_subnet_route_table_association","join":{"subnet_id":"id"},"member":"route_table_id"}}}]}]}},{"id":"azure/security-group-siblings","why":"The security group reports the rules that its rule resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_network_security_group","in":"drift","paths":{"security_rule":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_network_security_rule","join":{"network_security_group_name":"name","resource_group_name":"resource_group_name"}}]}]}},{"id":"azure/route-table-siblings","why":"The route table reports the routes and subnets that its sibling resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_route_table","in":"drift","paths":{"route":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_route","join":{"route_table_name":"name","resource_group_name":"resource_group_name"}}]}],"subnets":["unordered",{"mirrors":[{"type":"azurerm_subnet_route_table_association","join":{"route_table_id":"id"},"member":"subnet_id"}]}]}},{"id":"azure/vault-permissions","why":"Key Vault permissions ignore case and order.","basis":"proven","fix":"Write them in title case, in a fixed order.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/10591","type":["azurerm_key_vault_access_policy","azurerm_key_vault"],"paths":{"**.*_permissions":"set","**.*_permissions[*]":"case"}},{"id":"azure/template-types","why":"Azure returns the types of parameters and outputs capitalised.","basis":"known","assumes":"deploying the same template again changes nothing.","fix":"Capitalise the types in the template.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/12520","type":["azurerm_resource_group_template_deployment","azurerm_*_template_deployment"],"when":{"deployment_mode":{"is-not":"Complete"}},"paths":{"template_content":"json","template_content.parameters|outputs.*.type":"case","output_content":"computed"}},{"id":"azure/policy-metadata","why":"Azure stamps who made or changed a policy, and when, into its metadata.","basis":"known","assumes":"the configuration never set these keys.","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/3500","type":["azurerm_policy_definition","azurerm_*policy_set_definition","azurerm_*_policy_assignment"],"paths":{"metadata":"json","metadata.createdBy|createdOn|updatedBy|updatedOn":"server-added"}},{"id":"azure/pipeline-nulls","why":"Data Factory drops the keys whose value is null.","basis":"proven","fix":"Remove the null keys from the file.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16844","type":"azurerm_data_factory_pipeline","paths":{"activities_json":"json","activities_json.**.*":"null-as-absent"}},{"id":"cloudflare/record-name","why":"Both spell the same record name.","basis":"proven","fix":"Write the full name, without a final dot.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/5498","type":["cloudflare_dns_record","cloudflare_record"],"paths":{"name":["dns-name",{"in-zone":{"type":"cloudflare_zone","by":"zone_id","gives":["name","zone"]}}]}},{"id":"cloudflare/cname-target","why":"Host names in DNS ignore case and a final dot.","basis":"proven","fix":"Pass the target through `trimsuffix(x, \\".\\")`.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286","type":["cloudflare_dns_record","cloudflare_record"],"when":{"type":{"is":["CNAME","MX","NS","PTR"]}},"paths":{"content|value":"dns-name"}},{"id":"cloudflare/record-computed","why":"Cloudflare computes these, and the configuration sets none of them.","basis":"known","assumes":"the provider marks them unknown with nothing to send, as reported for version 5.","fix":"Upgrade the provider.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517","type":"cloudflare_dns_record","paths":{"created_on|modified_on|comment_modified_on|tags_modified_on|meta|proxiable":"recomputed"}},{"id":"common/refreshed-blanks","why":"The first refresh after a create stores an empty value where the state had null.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/29119","type":["aws_*","azurerm_*","azuread_*","google_*","kubernetes_*","kubectl_*","helm_*","cloudflare_*","github_*","datadog_*","grafana_*","vault_*","postgresql_*","snowflake_*"],"except":"kubernetes_manifest","outside":["storage_class_name"],"in":"drift","paths":{"**":"empty"}},{"id":"common/block-blanks","why":"When one block of a set changes, the provider rewrites empty fields in it and its neighbours as null.","basis":"known","assumes":"the provider sends null and an empty value alike inside a block, as the plugin SDK does.","fix":"None is needed; it goes when the block stops changing.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16136","type":["aws_*","azurerm_*","google_*"],"in":"changes","paths":{"*[*].**.*":"empty"}},{"id":"common/replacement-blanks","why":"A replacement starts from the configuration, where what the old object stored as empty, 0 or false is unset.","basis":"known","assumes":"the stored zero value stood for \\"not set\\".","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/3035","type":["aws_*","azurerm_*","azuread_*","google_*"],"in":"changes","paths":{"**":"zero-cleared"}},{"id":"datadog/dashboard","why":"The dashboard is the same. Datadog fills in two defaults.","basis":"proven","fix":"Upgrade the provider, or write the defaults.","link":"https://github.com/DataDog/terraform-provider-datadog/issues/1848","type":"datadog_dashboard_json","paths":{"dashboard":"json","dashboard.is_read_only":{"default":false},"dashboard.notify_list":"empty"}},{"id":"datadog/monitor-padding","why":"Datadog trims the name and the message of a monitor.","basis":"proven","fix":"Pass them through `trimspace()`, or upgrade the provider.","link":"https://github.com/DataDog/terraform-provider-datadog/issues/1289","type":"datadog_monitor_json","paths":{"monitor":"json","monitor.name|message":"trimmed"}},{"id":"github/etag","why":"The etag of GitHub\'s reply moves without any change of settings.","basis":"known","assumes":"any setting that changed with it shows beside it.","fix":"Upgrade the provider.","link":"https://github.com/integrations/terraform-provider-github/issues/796","type":"github_*","paths":{"etag":"bookkeeping"}},{"id":"github/bypass-order","why":"The same actors may bypass the ruleset, in another order.","basis":"proven","fix":"Match the order of the API.","link":"https://github.com/integrations/terraform-provider-github/issues/2504","type":["github_repository_ruleset","github_organization_ruleset"],"paths":{"bypass_actors":["unordered",{"keyed-by":["actor_type","actor_id"]}],"etag":"computed"}},{"id":"google/iam-etag","why":"The etag of an IAM policy moves with any binding on the same object.","basis":"known","assumes":"the bindings that moved it are managed elsewhere.","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-google/issues/9261","type":["google_project_iam_member","google_*_iam_member","google_*_iam_binding","google_*_iam_policy","google_*_iam_audit_config"],"paths":{"etag":"bookkeeping"}},{"id":"google/sql-settings-version","why":"Cloud SQL counts every write to the settings, its own too.","basis":"known","assumes":"any setting that changed with it shows beside it.","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-google/issues/17809","type":"google_sql_database_instance","paths":{"settings[*].version":"bookkeeping"}},{"id":"google/run-client","why":"Cloud Run notes which tool deployed last.","basis":"known","assumes":"the configuration never set it.","fix":"Add `client` and `client_version` to `ignore_changes`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/13410","type":["google_cloud_run_v2_service","google_cloud_run_v2_job","google_cloud_run_v2_worker_pool"],"alone":true,"paths":{"client|client_version":"server-added"}},{"id":"google/run-annotations","why":"Cloud Run writes this annotation and this label by itself.","basis":"known","assumes":"the configuration never set them.","fix":"Add the keys to `ignore_changes`, or move to `google_cloud_run_v2_service`.","link":"https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1436","type":"google_cloud_run_service","paths":{"**.annotations|effective_annotations[\\"run.googleapis.com/operation-id\\"]":"server-added","**.labels|effective_labels[\\"run.googleapis.com/startupProbeType\\"]":"server-added"}},{"id":"google/label-bookkeeping","why":"The object already carries these entries, as `effective_labels` or `effective_annotations` shows.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-google/issues/20063","type":"google_*","paths":{"**.labels|resource_labels|terraform_labels":{"pinned-by":"effective_labels"},"**.annotations":{"pinned-by":"effective_annotations"}}},{"id":"google/zero-scaling","why":"A scaling block of zeros is the same as no block.","basis":"proven","fix":"Upgrade the provider; declare the outer block, and leave out the inner.","link":"https://github.com/GoogleCloudPlatform/magic-modules/pull/14971","type":"google_cloud_run_v2_service","paths":{"**.scaling":{"without":{}}}},{"id":"google/dashboard","why":"The dashboard is the same. The API adds its name, etag and default axis, and drops zeros and empty lists.","basis":"proven","fix":"Store what the API returns.","link":"https://github.com/hashicorp/terraform-provider-google/issues/16173","type":"google_monitoring_dashboard","paths":{"dashboard_json":"json","dashboard_json.etag|name":"server-added","dashboard_json.**.targetAxis":{"default":"Y1"},"dashboard_json.**.xPos|yPos":{"default":0},"dashboard_json.**.breakdowns|dimensions|measures|thresholds|groupByFields|dashboardFilters|labels|label|legendTemplate":"empty"}},{"id":"google/table-schema","why":"The schema is the same. BigQuery returns canonical type names and the default mode.","basis":"proven","fix":"Write canonical names and an explicit `mode`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/7979","type":"google_bigquery_table","paths":{"schema":"json","schema.**.mode":{"default":"NULLABLE"},"schema.**.type":["case",{"aliases":{"int64":"integer","float64":"float","bool":"boolean","struct":"record","decimal":"numeric","bigdecimal":"bignumeric"}}],"schema.**.description":"empty"}},{"id":"google/component-order","why":"The same components are enabled, in another order.","basis":"proven","fix":"Match the order of the API, or upgrade to provider 8.","link":"https://github.com/hashicorp/terraform-provider-google/issues/28688","type":"google_container_cluster","paths":{"monitoring_config|logging_config[*].enable_components":"unordered"}},{"id":"google/self-link","why":"The URL and the path name the same Compute object.","basis":"proven","fix":"Pass the object\'s `id`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/19265","type":"google_*","outside":["metadata","annotations","effective_annotations","env","env_variables","environment_variables","build_environment_variables","parameters","properties","attributes","headers","substitutions"],"paths":{"**.*network|network_url|network_attachment|forwarding_rule|*vpn_gateway|vpn_tunnel|disk|source_disk|instance|instance_template|instance_group|group|*service|target|url_map|*health_check|security_policy|ssl_policy|router|source|*image|source_snapshot|*self_link|next_hop_*":"google-link","**.health_checks|instances|target_pools|ssl_certificates|nat_ips|nat_subnets|target_networks|resource_policies[*]":"google-link"}},{"id":"google/short-name","why":"The bare name is the same network, in the resource\'s own project and region.","basis":"proven","fix":"Pass the `self_link`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/19339","type":"google_compute_*","outside":["metadata","annotations","effective_annotations","env","env_variables","environment_variables","build_environment_variables","parameters","properties","attributes","headers","substitutions"],"paths":{"**.network":{"google-name":"networks"},"**.subnetwork":{"google-name":"subnetworks"}}},{"id":"google/project-number","why":"The number and the id name the same project, which the plan holds.","basis":"proven","fix":"Use the project\'s number.","link":"https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365","type":["google_billing_budget","google_cloudfunctions_function","google_cloudfunctions2_function"],"paths":{"budget_filter[*].projects":"unordered","budget_filter[*].projects[*]":{"same-object":{"type":"google_project","by":"number","gives":["project_id"]}},"**.secret_environment_variables|secret_volumes[*].project_id":{"same-object":{"type":"google_project","by":"number","gives":["project_id"]}}}},{"id":"google/durations","why":"Both spell the same length of time.","basis":"proven","fix":"Write the duration as the API returns it.","link":"https://github.com/hashicorp/terraform-provider-google/issues/15166","type":["google_cloud_run_v2_job","google_cloud_run_v2_service","google_cloud_tasks_queue","google_cloud_scheduler_job","google_pubsub_subscription","google_pubsub_topic"],"outside":["labels","terraform_labels","effective_labels","annotations","effective_annotations","attributes","headers"],"paths":{"**.timeout|ttl|attempt_deadline|*_duration|*_backoff":"duration"}},{"id":"google/zero-retry","why":"The API drops a retry duration of zero and an empty retry policy.","basis":"known","assumes":"the API still treats them as not set.","fix":"Leave it out.","link":"https://github.com/hashicorp/terraform-provider-google/issues/8028","type":["google_cloud_tasks_queue","google_pubsub_subscription"],"paths":{"retry_config[*].max_retry_duration":{"default":"0s"},"retry_policy":{"without":{}}}},{"id":"grafana/rule-defaults","why":"The rule is the same. Grafana adds two defaults to a query, and respells durations.","basis":"proven","fix":"Upgrade the provider, or write the defaults.","link":"https://github.com/grafana/terraform-provider-grafana/issues/948","type":"grafana_rule_group","paths":{"rule[*].data[*].model":"json","rule[*].data[*].model.intervalMs":{"default":1000},"rule[*].data[*].model.maxDataPoints":{"default":43200},"rule[*].for|keep_firing_for":"duration"}},{"id":"grafana/contact-point","why":"The provider reprints a notifier that holds a secret. Its values are the same.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/grafana/terraform-provider-grafana/issues/1525","type":"grafana_contact_point","paths":{"*":"unordered","*[*].*":"empty"}},{"id":"helm/values-text","why":"The values are the same YAML, and the chart is pinned. The apply still makes a new revision.","basis":"known","assumes":"the repository serves the same chart for this version.","fix":"Check the files out with `eol=lf`, or pass them through `yamlencode(yamldecode(\u2026))`.","link":"https://github.com/hashicorp/terraform-provider-helm/issues/543","type":"helm_release","when":{"version":["unchanged","pinned-version"],"chart":["unchanged",{"fetched-from":"repository"}],"recreate_pods":{"is-not":"true"}},"paths":{"values[*]":"yaml"}},{"id":"helm/registry-token","why":"The short-lived token for fetching a pinned chart is new on every plan.","basis":"known","assumes":"the repository serves the same chart for this version.","fix":"Sign in through the provider\'s `registries` setting.","link":"https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284","type":"helm_release","when":{"version":"pinned-version","chart":{"fetched-from":"repository"},"recreate_pods":{"is-not":"true"}},"alone":true,"paths":{"repository_password":"rotates"}},{"id":"helm/computed","why":"Helm computes these anew on any upgrade.","basis":"proven","fix":"They go with the noise beside them.","link":"https://github.com/hashicorp/terraform-provider-helm/issues/1236","type":"helm_release","paths":{"id|metadata":"computed"}},{"id":"kubernetes/bookkeeping","why":"The API server counts every write, also those to the status.","basis":"known","assumes":"whatever else was written shows beside it.","fix":"None; `ignore_changes` does not hide drift.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/1571","type":"kubernetes_*","except":"kubernetes_secret*","paths":{"metadata[*].resource_version|generation":"bookkeeping"}},{"id":"kubernetes/service-annotations","why":"GKE writes these annotations by itself, and writes them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Set `ignore_annotations` on the provider.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/445","type":["kubernetes_service_v1","kubernetes_service"],"paths":{"metadata[*].annotations[\\"cloud.google.com/neg-status\\"]":"server-added","metadata[*].annotations[\\"cloud.google.com/neg\\"]":{"server-added":"{\\"ingress\\":true}"}}},{"id":"kubernetes/namespace-annotations","why":"Rancher writes these annotations by itself, and writes them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Set `ignore_annotations` on the provider.","link":"https://github.com/rancher/rancher/issues/14382","type":["kubernetes_namespace_v1","kubernetes_namespace"],"paths":{"metadata[*].annotations[\\"cattle.io/status\\"]":"server-added","metadata[*].annotations[\\"lifecycle.cattle.io/create.namespace-auth\\"]":"server-added"}},{"id":"kubernetes/quantities","why":"Both spell the same quantity.","basis":"proven","fix":"Write the quantity as the API server returns it.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508","type":"kubernetes_*","paths":{"spec.**.resources[*].requests|limits.*":"quantity","spec[*].limit[*].default|default_request|max|min|max_limit_request_ratio.*":"quantity","spec[*].hard|capacity.*":"quantity","spec[*].metric[*].*[*].target[*].average_value|value":"quantity"}},{"id":"kubernetes/manifest-quantities","why":"Both spell the same quantity.","basis":"proven","fix":"Write the quantity as the API server returns it.","link":"https://github.com/alekc/terraform-provider-kubectl/issues/54","type":"kubernetes_manifest","paths":{"manifest|object.spec.**.resources.requests|limits.*":"quantity","manifest|object.spec.hard.*":"quantity","manifest|object.spec.limits[*].default|defaultRequest|max|min.*":"quantity","manifest|object.spec.metrics[*].*.target.averageValue|value":"quantity"}},{"id":"kubernetes/manifest-timestamp","why":"The manifest is unchanged, and the API server sets the creation time.","basis":"proven","fix":"Take `creationTimestamp` out of the manifest.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/1589","type":"kubernetes_manifest","when":{"manifest":"unchanged"},"paths":{"object.**.metadata.creationTimestamp":"recomputed"}},{"id":"kubernetes/aws-auth","why":"EKS reads these keys as YAML, and it is the same YAML, written differently.","basis":"proven","fix":"Use EKS access entries.","link":"https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2112","type":["kubernetes_config_map_v1","kubernetes_config_map","kubernetes_config_map_v1_data"],"when":{"metadata[0].name":{"is":"aws-auth"},"metadata[0].namespace":{"is":"kube-system"}},"paths":{"data.mapRoles|mapUsers|mapAccounts":"yaml"}},{"id":"kubernetes/kubectl-version","why":"The API server counts every write, also those to the status.","basis":"known","assumes":"an edit also moves `yaml_incluster`, which stays visible.","fix":"Upgrade the provider.","link":"https://github.com/gavinbunney/terraform-provider-kubectl/issues/92","type":"kubectl_manifest","when":{"kind":{"is-not":"Secret"}},"paths":{"live_resource_version":"bookkeeping"}},{"id":"postgresql/all-privileges","why":"`ALL` is the complete list of privileges that is already granted.","basis":"known","assumes":"the server has no privilege for this kind of object that PostgreSQL 17 lacks.","fix":"Upgrade the provider, or list the privileges.","link":"https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32","type":["postgresql_grant","postgresql_default_privileges"],"paths":{"privileges":{"all-privileges":{"database":["CONNECT","CREATE","TEMPORARY"],"schema":["CREATE","USAGE"],"sequence":["SELECT","UPDATE","USAGE"],"function":["EXECUTE"],"procedure":["EXECUTE"],"routine":["EXECUTE"],"type":["USAGE"],"foreign_data_wrapper":["USAGE"],"foreign_server":["USAGE"],"table":["DELETE","INSERT","MAINTAIN","REFERENCES","SELECT","TRIGGER","TRUNCATE","UPDATE"]}}}},{"id":"postgresql/valid-until","why":"Both spell the same moment.","basis":"known","assumes":"the session\'s time zone is the one that the server answered in.","fix":"Write the form that the server returns.","link":"https://github.com/hashicorp/terraform-provider-postgresql/pull/69","type":"postgresql_role","paths":{"valid_until":"timestamp"}},{"id":"snowflake/type-synonyms","why":"Snowflake returns the canonical name and the default size of each column type.","basis":"proven","fix":"Write canonical types, or upgrade the provider.","link":"https://github.com/snowflakedb/terraform-provider-snowflake/issues/2733","type":["snowflake_table","snowflake_external_table"],"paths":{"column[*].type":{"sql-type":{"NUMBER":"NUMBER(38,0)","DECIMAL":"NUMBER(38,0)","DEC":"NUMBER(38,0)","NUMERIC":"NUMBER(38,0)","INT":"NUMBER(38,0)","INTEGER":"NUMBER(38,0)","BIGINT":"NUMBER(38,0)","SMALLINT":"NUMBER(38,0)","TINYINT":"NUMBER(38,0)","BYTEINT":"NUMBER(38,0)","FLOAT4":"FLOAT","FLOAT8":"FLOAT","DOUBLE":"FLOAT","DOUBLE PRECISION":"FLOAT","REAL":"FLOAT","VARCHAR":"VARCHAR(16777216)","STRING":"VARCHAR(16777216)","TEXT":"VARCHAR(16777216)","NVARCHAR":"VARCHAR(16777216)","NVARCHAR2":"VARCHAR(16777216)","CHAR":"VARCHAR(1)","CHARACTER":"VARCHAR(1)","NCHAR":"VARCHAR(1)","BINARY":"BINARY(8388608)","VARBINARY":"BINARY(8388608)","TIME":"TIME(9)","DATETIME":"TIMESTAMP_NTZ(9)","TIMESTAMP_NTZ":"TIMESTAMP_NTZ(9)","TIMESTAMP_LTZ":"TIMESTAMP_LTZ(9)","TIMESTAMP_TZ":"TIMESTAMP_TZ(9)"}}}},{"id":"vault/durations","why":"Vault stores a duration in seconds.","basis":"proven","fix":"Write the duration in seconds.","link":"https://github.com/hashicorp/terraform-provider-vault/issues/1524","type":["vault_pki_secret_backend_role","vault_ssh_secret_backend_role","vault_spiffe_secret_backend_role","vault_azure_secret_backend_role","vault_gcp_secret_impersonated_account","vault_mongodbatlas_secret_role"],"paths":{"ttl|max_ttl|explicit_max_ttl|not_before_duration":"duration"}}]');
var secretFacts = JSON.parse('{"words":["password","passwd","passphrase","secret","token","credential","api_key","access_key","account_key","auth_key","client_key","encryption_key","instrumentation_key","licen[cs]e_key","preshared_key","private_key","shared_key","signing_key","conn(ection)?_string"],"endings":["auth","authorization","dsn","pass","psk","pw","pwd","sas","master_key","primary_key","secondary_key","webhook_url"],"harmlessEndings":["algorithm","arn","count","date","day","duration","enabled","endpoint","expiration","expiry","file","format","header","hour","id","identifier","interval","issuer","length","lifetime","limit","location","method","minute","mode","mount","name","namespace","path","period","permission","policies","policy","prefix","provider","ref","region","required","revision","role","scope","second","size","source","status","time","timeout","ttl","type","unit","uri","url","usage","validity","version","from"],"harmlessNames":["authorization","http_tokens","primary_key","HASH_KEY","OBJECT_KEY","PARTITION_KEY","PUBLIC_KEY","RANGE_KEY","S3_KEY","SORT_KEY"],"neverPrinted":[{"type":"helm_release","attributes":["metadata"]},{"type":"local_sensitive_file","attributes":["id","content_md5","content_sha1","content_sha256","content_sha512","content_base64sha256","content_base64sha512"]}],"copies":[{"type":"aws_*","from":"tags","to":["tags_all"]},{"type":"google_*","from":"labels","to":["terraform_labels","effective_labels"]},{"type":"google_*","from":"annotations","to":["effective_annotations"]},{"type":"kubernetes_manifest","from":"manifest","to":["object"]},{"type":"terraform_data","from":"input","to":["output"]}]}');

// src/value/collections.ts
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    const group2 = groups.get(key);
    if (group2) group2.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function unique(items) {
  return [...new Set(items)];
}
function asList(value) {
  if (value === void 0 || value === null) return [];
  return Array.isArray(value) ? value : [value];
}
function memoize(compute) {
  const results = /* @__PURE__ */ new Map();
  return (key) => {
    const known = results.get(key);
    if (known !== void 0 || results.has(key)) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
function byText(a, b) {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

// src/value/glob.ts
function matchesGlob(pattern, text) {
  if (!pattern.includes("*")) return pattern === text;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
function matchesAny(patterns, text) {
  return patterns.some((pattern) => matchesGlob(pattern, text));
}

// src/rules/rule.ts
var NO_CONFIG = { accept: [], rules: [], disable: [], packs: [] };
function splitTest(test) {
  return typeof test === "string" ? [test, void 0] : Object.entries(test)[0] ?? ["", void 0];
}

// src/plan/configuration.ts
function readConfiguration(raw) {
  const moduleAt = memoize((address) => {
    let module = raw?.root_module && { id: "", config: raw.root_module };
    const steps = parseTraversal(address);
    if (!steps) return void 0;
    while (module && steps.length > 0) {
      const [, name] = steps.splice(0, 2);
      const key = typeof steps[0] === "object" ? steps[0].key : void 0;
      if (key !== void 0) steps.shift();
      module = childModule(module, String(name), key);
    }
    return module;
  });
  const resourcesOf = memoize(
    (module) => new Map(module.resources?.map((item) => [blockName(item), item]))
  );
  return {
    moduleAt,
    providers: raw?.provider_config ?? {},
    blockOf(resource) {
      const config = moduleAt(resource.module)?.config;
      if (!config) return void 0;
      if (resource.mode !== "output") return resourcesOf(config).get(blockName(resource));
      const output = named(config.outputs, resource.name);
      return output && { expressions: { value: output.expression ?? {} } };
    }
  };
}
function childModule(parent, name, key) {
  const config = named(parent.config.module_calls, name);
  if (!config) return void 0;
  const id = `${parent.id}/${name}${key === void 0 ? "" : JSON.stringify([key])}`;
  return { id, config: config.module ?? {}, call: { parent, name, key, config } };
}
function named(items, name) {
  return items && Object.hasOwn(items, name) ? items[name] : void 0;
}
function blockName({ mode, type, name }) {
  return mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}`;
}
function expressionsAt(block, path) {
  let found = [block?.expressions ?? {}];
  path.forEach((step, depth) => {
    found = found.flatMap((node) => {
      if (Array.isArray(node)) return node;
      if (depth > 0 && isExpression(node)) return [node];
      const inner = child(node, step);
      return inner === void 0 ? [] : [inner];
    });
  });
  return found;
}
function isExpression(node) {
  if (!isFields(node)) return false;
  return "constant_value" in node || Array.isArray(node.references) || Object.keys(node).length === 0;
}
function referencesIn(node) {
  if (!isContainer(node)) return [];
  if (!isExpression(node)) return Object.values(node).flatMap(referencesIn);
  const references = child(node, "references");
  return Array.isArray(references) ? references.filter((reference) => typeof reference === "string") : [];
}

// src/rules/conditions.ts
var asText = (value) => isUnset(value) ? "" : textOf(value);
function onBothSides({ before, after }, test) {
  return [asText(before), asText(after)].every((text) => text !== void 0 && test(text));
}
var EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
var CONDITIONS = {
  is: {
    summary: "matches one of the given patterns on both sides",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text) => matchesAny(asList(patterns), text))
  },
  "is-not": {
    summary: "is known, and matches none of the given patterns on either side",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text) => !matchesAny(asList(patterns), text))
  },
  unchanged: {
    summary: "is known, not empty and unchanged",
    holds: ({ before, after }) => !isEmpty(before) && equal(before, after)
  },
  "stays-empty": {
    summary: "is empty on both sides",
    holds: ({ before, after }) => isEmpty(before) && isEmpty(after)
  },
  "was-empty": { summary: "was empty", holds: ({ before }) => isEmpty(before) },
  becomes: {
    summary: "becomes what the named attribute already held",
    takes: "name",
    holds: ({ after, change }, attribute) => !isEmpty(after) && equal(after, child(change.before, attribute))
  },
  "holds-digest": {
    summary: "is a file name with a run of 32 or more hex digits",
    holds: (subject) => onBothSides(subject, (text) => /[\da-f]{32}/i.test(text.slice(text.lastIndexOf("/") + 1)))
  },
  "pinned-version": {
    summary: "is one exact version, which the configuration sets",
    holds({ change, plan, path, after }) {
      const [expression] = expressionsAt(plan.configuration.blockOf(change), path);
      const written = child(expression, "constant_value");
      const versions = written === void 0 ? [after] : [after, written];
      return expression !== void 0 && versions.every((version) => EXACT_VERSION.test(textOf(version) ?? ""));
    }
  },
  "fetched-from": {
    summary: "is an `oci://` chart, or the name of a chart in the repository whose URL the named attribute holds",
    takes: "name",
    holds(subject, attribute) {
      const hasRepository = /^(https?|oci|s3|gs):\/\//.test(textOf(child(subject.change.after, attribute)) ?? "");
      return onBothSides(subject, (chart) => chart.startsWith("oci://") || hasRepository && /^\w/.test(chart));
    }
  },
  "provider-lacks": {
    summary: "belongs to a configured resource, and no provider block has the named argument",
    takes: "name",
    holds: ({ change, plan: { configuration } }, argument) => configuration.blockOf(change) !== void 0 && Object.values(configuration.providers).every(({ expressions }) => child(expressions, argument) === void 0)
  },
  "version-not-pinned-by": {
    summary: "is repeated by no `TYPE.ATTRIBUTE` in the state whose attribute is a version number",
    takes: "name",
    holds({ before, path, plan }, pin) {
      const [type = "", attribute = ""] = pin.split(".");
      return !plan.stateOf(type).some(({ values }) => at(values, path) === before && /^\d+$/.test(textOf(child(values, attribute)) ?? ""));
    }
  }
};
var conditionsOf = memoize(
  ({ when = {} }) => Object.entries(when).flatMap(
    ([attribute, tests]) => asList(tests).map((test) => ({ path: parsePath(attribute), test: splitTest(test) }))
  )
);
function conditionsHold(rule, change, plan) {
  return conditionsOf(rule).every(
    ({ path, test: [name, argument] }) => CONDITIONS[name]?.holds(
      { before: at(change.before, path), after: at(change.after, path), path, change, plan },
      argument
    )
  );
}

// src/rules/pattern.ts
var FILTER = String.raw`\w+=[^\],]+`;
var QUOTED = String.raw`"(?:[^"\\\0-\x1F]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
var STEP = new RegExp(
  String.raw`(?:^|\.)([^.[\]"\0-\x1F]+)|\[(?:(\d+)|(${QUOTED})|\*|(${FILTER}(?:, ?${FILTER})*))\]`,
  "gy"
);
function parsePattern(text) {
  const matches = [...text.matchAll(STEP)];
  if (text === "" || matches.map(([whole]) => whole).join("") !== text) return void 0;
  return matches.filter(([, key], index) => key !== "**" || matches[index - 1]?.[1] !== "**").map(toStep);
}
function toStep([, key, index, quoted, filters]) {
  if (key !== void 0) return key === "**" ? { kind: "any depth" } : { kind: "key", globs: key.split("|") };
  if (index !== void 0) return { kind: "exact", step: Number(index) };
  if (quoted !== void 0) return { kind: "exact", step: JSON.parse(quoted) };
  const pairs = filters?.split(/, ?/).map((filter) => filter.split(/=(.*)/s)) ?? [];
  return { kind: "element", filters: pairs.map(([field = "", values = ""]) => ({ field, globs: values.split("|") })) };
}
function matchesStep(pattern, step, values) {
  if (pattern.kind === "exact") return pattern.step === step;
  if (pattern.kind === "key") return typeof step === "string" && matchesAny(pattern.globs, step);
  if (pattern.kind === "any depth") return true;
  if (typeof step !== "number" || pattern.filters.length === 0) return typeof step === "number";
  const present = values.filter((value) => value !== void 0);
  return present.length > 0 && present.every(
    (value) => pattern.filters.every(({ field, globs }) => matchesAny(globs, textOf(child(value, field)) ?? ""))
  );
}
function advance(pattern, position, step, values) {
  const expected = pattern[position];
  if (!expected) return [];
  if (expected.kind === "any depth") return [position, ...advance(pattern, position + 1, step, values)];
  return matchesStep(expected, step, values) ? [position + 1] : [];
}
function isComplete(pattern, position) {
  const next = pattern[position];
  return !next || next.kind === "any depth" && isComplete(pattern, position + 1);
}
function covers(pattern, path, valuesAlong = []) {
  let positions = [0];
  for (const [depth, step] of path.entries()) {
    positions = [
      ...new Set(positions.flatMap((position) => advance(pattern, position, step, valuesAlong[depth] ?? [])))
    ];
    if (positions.length === 0) return false;
    if (positions.some((position) => isComplete(pattern, position))) return true;
  }
  return false;
}

// src/comparators/comparator.ts
function spelling(summary, respell) {
  return {
    summary,
    canonical: (value, argument, context) => typeof value === "string" ? respell(value, argument, context) ?? value : value
  };
}

// src/comparators/arm-id.ts
var ARM_ID = /^\/(subscriptions\/[\da-f]{8}-[\da-f-]{27}|providers\/microsoft\.\w+)(\/[^/\n?#]+)*$/i;
var armId = spelling(
  "both sides are the same Azure resource id, in another letter case",
  (text) => text.length < 2e3 && ARM_ID.test(text) ? text.toLowerCase() : void 0
);

// src/comparators/arn.ts
function parseArn(value) {
  const [, region, account, resource] = /^arn:aws[a-z-]*:[\w-]+:([\w-]*):(\d*):(.+)$/.exec(textOf(value) ?? "") ?? [];
  return resource === void 0 ? void 0 : { region: region ?? "", account: account ?? "", resource };
}
function isLocal(arn, { change }, isItself) {
  const own = parseArn(child(change.before, "arn")) ?? parseArn(child(change.before, "id"));
  const region = textOf(child(change.before, "region")) || own?.region;
  if (region && region !== arn.region) return false;
  return own?.account ? own.account === arn.account : isItself;
}
var arnOrId = {
  summary: "one side is an ARN in the resource's own account and region, and the other its id after the given prefix",
  takes: "name",
  explains({ before, after }, prefix, context) {
    const shortens = (long, short) => {
      const arn = parseArn(long);
      const isItself = long === before && [long, short].includes(child(context.change.before, "id"));
      return typeof short === "string" && arn?.resource === prefix + short && isLocal(arn, context, isItself);
    };
    return shortens(before, after) || shortens(after, before);
  }
};
var ownApi = {
  ...spelling(
    "one side is `execute-api:/\u2026`, and the other the same ARN of the API whose id is in the named attribute",
    (text, attribute, context) => {
      const api = textOf(child(context.change.before, attribute));
      const arn = text.includes(":execute-api:") ? parseArn(text) : void 0;
      if (!api || !arn?.region || !arn.account || !arn.resource.startsWith(`${api}/`)) return void 0;
      const home = textOf(child(context.change.before, "execution_arn"));
      const isStored = textOf(child(context.change.before, "policy"))?.includes(
        `:${arn.region}:${arn.account}:${api}/`
      );
      const isOwn = home ? text.startsWith(`${home}/`) : isLocal(arn, context, isStored ?? false);
      return isOwn ? `execute-api:${arn.resource.slice(api.length)}` : void 0;
    }
  ),
  takes: "name"
};

// src/comparators/belongs-in.ts
var belongsIn = {
  summary: "an id with the given `prefix` stands in the field `from` on one side, and in the field `to` on the other",
  takes: "fields",
  opens: "structure",
  canonical(block, { prefix, from: from2, to: to2 }) {
    const id = child(block, String(from2));
    const isMisplaced = typeof id === "string" && id.startsWith(String(prefix)) && isEmpty(child(block, String(to2)));
    return isMisplaced && isFields(block) ? { ...block, [String(from2)]: "", [String(to2)]: id } : block;
  }
};

// src/comparators/blocks.ts
function dropping(value, isDropped) {
  if (!Array.isArray(value) || !value.some(isDropped)) return value;
  return value.filter((item) => !isDropped(item));
}
var essence = (value) => isFields(value) ? withoutZeros(value) : value ?? {};
var without = {
  summary: "the lists differ only by the given element. In a block, fields that are unset, 0 or false do not count",
  takes: "value",
  opens: "structure",
  canonical: (value, element) => dropping(value, (item) => equal(essence(item), essence(element)))
};
var disabled = {
  summary: "the lists differ only by blocks that have the given fields, such as `enabled: false`, and nothing unknown",
  takes: "fields",
  opens: "structure",
  canonical: (value, switches) => dropping(
    value,
    (item) => Object.entries(switches).every(([key, off]) => equal(child(item, key), off)) && !holdsUnknown(item)
  )
};

// src/comparators/dependent.ts
var computed = {
  summary: "the value goes unknown, the configuration does not set it, and the resource has other differences, all noise"
};
var recomputed = {
  summary: "as for `computed`, but also when the resource has no other difference"
};
var follows = {
  summary: "the value goes unknown only because it repeats the given attribute of a joined resource whose update is noise",
  takes: "leader"
};
var latePolicy = {
  summary: "the value is one of the named attributes of a policy document that is read late, is passed on bare, and renders to the same policy",
  takes: "names"
};
var mirrors = {
  summary: "it is drift that adds a member which a joined sibling manages, and that sibling has not really drifted",
  takes: "siblings"
};
var counts = {
  summary: "it is drift of a counter to the number of members that joined siblings manage",
  takes: "siblings"
};

// src/comparators/directions.ts
var bookkeeping = {
  summary: "it is drift of an etag, a clock or a counter",
  explains: (_values, _argument, { section }) => section === "drift"
};
var serverAdded = {
  summary: "the server adds the value (drift), or the plan takes it away again. An argument names the only value that counts",
  takes: "value",
  argumentIsOptional: true,
  explains({ before, after }, only, { section, change }, parents) {
    const [configured, live] = section === "drift" ? [before, after] : [after, before];
    const isMissing = parents.after === change.after ? isEmpty(configured) : isUnset(configured);
    return isMissing && (only === void 0 || equal(live, only));
  }
};
var zeroFilled = {
  summary: "it is drift from null to an empty value, 0 or false",
  explains: ({ before, after }, _argument, { section }) => section === "drift" && before === null && after !== void 0 && isZero(after)
};
var zeroCleared = {
  summary: "a replacement turns an empty value, 0 or false into null",
  explains: ({ before, after }, _argument, { change }) => change.action === "replace" && before !== void 0 && isZero(before) && after === null
};
var partOf = {
  summary: "it is drift from null to a part of the named neighbour, cut at colons",
  takes: "name",
  explains({ before, after }, neighbour, { section }, parents) {
    const whole = textOf(child(parents.before, neighbour));
    if (section !== "drift" || before !== null || typeof after !== "string" || !whole) return false;
    return `:${whole}:`.includes(`:${after}:`);
  }
};
var rotates = {
  summary: "a short-lived value is replaced by another. Setting or removing it is real",
  explains: ({ before, after }) => Boolean(textOf(before)) && Boolean(textOf(after))
};
var from = {
  summary: "the old value is exactly the given one, and the new one is set",
  takes: "value",
  explains: ({ before, after }, value) => equal(before, value) && !isEmpty(after)
};
var to = {
  summary: "the new value is exactly the given one, and the old one was set",
  takes: "value",
  explains: ({ before, after }, value) => equal(after, value) && !isEmpty(before)
};

// src/value/yaml.ts
var MAX_CHARACTERS = 3e5;
var NotComparable = class extends Error {
};
var yaml;
function parseYamlDocument(text) {
  if (text.length > MAX_CHARACTERS) return void 0;
  yaml ??= __require("./yaml.cjs");
  try {
    const document = yaml.parseDocument(text, { version: "1.1", uniqueKeys: false, prettyErrors: false });
    if (document.errors.length > 0 || document.warnings.length > 0) return void 0;
    const value = toValue(document.contents, 0);
    return isContainer(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function toValue(node, depth) {
  if (node === null) return null;
  if (depth > MAX_DEPTH || yaml.isAlias(node) || node.tag) throw new NotComparable();
  if (yaml.isScalar(node)) return scalarValue(node);
  if (yaml.isSeq(node)) return node.items.map((item) => toValue(item, depth + 1));
  if (!yaml.isMap(node)) throw new NotComparable();
  const entries = node.items.map(({ key, value }) => [keyText(key), toValue(value, depth + 1)]);
  if (new Map(entries).size < entries.length) throw new NotComparable();
  return Object.fromEntries(entries);
}
function scalarValue({ value, source }) {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  return typeof value === "number" && String(value) === source ? value : { [NUMERAL]: source };
}
function keyText(key) {
  if (!yaml.isScalar(key) || key.tag || typeof key.value === "symbol") throw new NotComparable();
  return typeof key.value === "string" ? key.value : `${key.source} (unquoted)`;
}

// src/comparators/documents.ts
var json = {
  ...spelling(
    "both sides parse to the same JSON. Numbers compare by their digits; a repeated key never matches",
    parseJsonDocument
  ),
  opens: "document"
};
var yaml2 = {
  ...spelling("both sides parse to the same YAML 1.1 document, without aliases or tags", parseYamlDocument),
  opens: "document"
};
var finalNewline = {
  summary: "YAML differs only by its last line break, and does not end in a block scalar",
  explains({ before, after }) {
    if (typeof before !== "string" || typeof after !== "string") return false;
    const [short, long] = before.length < after.length ? [before, after] : [after, before];
    if (!/\S/.test(short.slice(-1)) || !/^\r?\n$/.test(long.slice(short.length)) || !long.startsWith(short))
      return false;
    const document = parseYamlDocument(short);
    return document !== void 0 && equal(document, parseYamlDocument(`${short} # comment`));
  }
};
var TEMPLATE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|<[\w.-]+>|[\w.+-]+|\S/gs;
var jsonTemplate = spelling(
  "a JSON template with `<placeholders>` differs only in space between tokens",
  (text) => {
    const tokens = text.match(TEMPLATE_TOKEN) ?? [];
    const filledIn = tokens.map((token) => /^<.+>$/.test(token) ? "0" : token).join(" ");
    return parseJsonDocument(filledIn) === void 0 ? void 0 : tokens;
  }
);

// src/comparators/event-pattern.ts
function sortAlternatives(value) {
  if (isFields(value)) return mapFields(value, (inner, key) => key === "numeric" ? inner : sortAlternatives(inner));
  if (!Array.isArray(value)) return value;
  return value.map(sortAlternatives).map((item) => ({ item, key: keyOf(item) })).sort((a, b) => byText(a.key, b.key)).map(({ item }) => item);
}
var eventPattern = {
  ...spelling(
    "two EventBridge or SNS patterns have the same alternatives, in any order",
    (text) => sortAlternatives(parseJsonDocument(text))
  ),
  opens: "document"
};

// src/comparators/forward-action.ts
var hasOtherField = (block, known) => isFields(block) && Object.keys(block).some((field) => !known.includes(field) && !isEmpty(block[field]));
function onlyGroup(forward) {
  const groups = at(forward, [0, "target_group"]);
  const isSticky = !isEmpty(at(forward, [0, "stickiness"])) && at(forward, [0, "stickiness", 0, "enabled"]) !== false;
  if (!Array.isArray(groups) || groups.length !== 1 || isSticky || holdsUnknown(forward)) return void 0;
  const saysMore = asList(forward).length > 1 || hasOtherField(child(forward, 0), ["target_group", "stickiness"]) || hasOtherField(groups[0], ["arn", "weight"]);
  return saysMore || child(groups[0], "weight") === 0 ? void 0 : child(groups[0], "arn");
}
var forwardAction = {
  summary: "a load balancer action names one target group directly, or as a `forward` block without stickiness",
  opens: "structure",
  canonical(action) {
    if (!isFields(action)) return action;
    const direct = isEmpty(action.target_group_arn) ? void 0 : action.target_group_arn;
    const group2 = isEmpty(action.forward) ? direct : onlyGroup(action.forward);
    if (group2 === void 0 || direct !== void 0 && direct !== group2) return action;
    return { ...action, target_group_arn: group2, forward: [] };
  }
};

// src/comparators/google-link.ts
var COMPUTE_API = /^https:\/\/(www|compute)\.googleapis\.com\/compute\/(v1|beta|alpha)\/(?=projects\/)/;
var googleLink = spelling(
  "both sides are the same Compute path, with or without the URL and API version",
  (text) => text.replace(COMPUTE_API, "")
);
var googleName = {
  summary: "one side is a bare name, and the other its link in the given collection, in the resource's own project and region",
  takes: "name",
  explains({ before, after }, collection, { change }, parents) {
    const own = (attribute) => textOf(child(change.after, attribute)) || void 0;
    const hostProject = child(parents.after, `${collection.replace(/s$/, "")}_project`);
    const project = own("project");
    if (!project || hostProject && hostProject !== project) return false;
    const place = collection === "networks" ? "global" : `regions/${own("region") ?? own("zone")?.replace(/-[a-z]$/, "")}`;
    const expands = (name, link) => typeof name === "string" && textOf(link)?.replace(COMPUTE_API, "") === `projects/${project}/${place}/${collection}/${name}`;
    return expands(before, after) || expands(after, before);
  }
};

// src/comparators/iam-policy.ts
var VALUE_LISTS = ["Action", "NotAction", "Resource", "NotResource"];
var listed = (value) => value === null ? value : asList(value);
function normalizeStatement(statement) {
  if (!isFields(statement)) return statement;
  return mapFields(statement, (value, key) => {
    if (key === "Sid") return value === "" ? void 0 : value;
    if (VALUE_LISTS.includes(key)) return listed(value);
    if (key === "Principal" || key === "NotPrincipal") return isFields(value) ? mapFields(value, listed) : value;
    return key === "Condition" && isFields(value) ? normalizeConditions(value) : value;
  });
}
function normalizeConditions(operators) {
  const conditions = Object.entries(operators).flatMap(([test, keys]) => {
    if (!isFields(keys) || Object.keys(keys).length === 0) return [{ test, keys }];
    return Object.entries(keys).map(([key, values]) => ({
      test,
      key,
      values: values === null ? null : asList(values).map((value) => textOf(value) ?? value)
    }));
  });
  return conditions.length === 0 ? void 0 : conditions;
}
var iamPolicy = {
  ...spelling(
    "two IAM policies differ only in order, repeats, a list for one value, the case of actions and condition keys, or an account id for its root ARN",
    (text) => {
      const policy = parseJsonDocument(text);
      if (!isFields(policy)) return void 0;
      return mapFields(policy, (value, key) => key === "Statement" ? asList(value).map(normalizeStatement) : value);
    }
  ),
  opens: "document",
  inner: {
    Statement: ["unordered", { "keyed-by": "Sid" }],
    "Statement[*].Action|NotAction|Resource|NotResource": "set",
    "Statement[*].Action|NotAction[*]": "case",
    "Statement[*].Principal|NotPrincipal.*": "set",
    "Statement[*].Principal|NotPrincipal.AWS[*]": "account-root",
    "Statement[*].Condition": ["unordered", { "keyed-by": ["test", "key"] }],
    "Statement[*].Condition[*].key": "condition-key",
    "Statement[*].Condition[*].values": "set"
  }
};
var accountRoot = spelling(
  "one side is an AWS account id, and the other its root ARN",
  (text, _argument, context) => /^\d{12}$/.test(text) ? `arn:${partitionOf(context)}:iam::${text}:root` : void 0
);
function partitionOf({ change }) {
  const attributes = isFields(change.before) ? [change.before.arn, ...Object.values(change.before)] : [];
  for (const value of attributes) {
    const partition = typeof value === "string" ? /arn:(aws[a-z-]*):/.exec(value)?.[1] : void 0;
    if (partition) return partition;
  }
  return "aws";
}
var conditionKey = spelling(
  "an IAM condition key differs only in case. After a slash, a service's own key keeps its case",
  (text) => /^aws:/i.test(text) ? text.toLowerCase() : text.replace(/^[^/]*/, (name) => name.toLowerCase())
);

// src/comparators/lookups.ts
var sameObject = {
  ...spelling(
    "each side, or its last segment, names the same object of the given type",
    (text, lookup, { plan }) => {
      const named2 = (key) => {
        const object = plan.stateOf(lookup.type).find(({ values }) => textOf(child(values, lookup.by)) === key);
        return lookup.gives.map((attribute) => textOf(child(object?.values, attribute))).find(Boolean);
      };
      const start = text.lastIndexOf("/") + 1;
      const name = named2(text.slice(start));
      return name ? text.slice(0, start) + name : named2(text);
    }
  ),
  takes: "lookup"
};
var inZone = {
  ...spelling(
    "a record's name is written with and without its zone, which the plan holds",
    (text, lookup, context) => {
      const id = child(context.change.before, lookup.by);
      const zone = context.plan.stateOf(lookup.type).find(({ values }) => id && child(values, "id") === id);
      const domain = lookup.gives.map((attribute) => textOf(child(zone?.values, attribute))).find(Boolean);
      if (!domain || text === "") return void 0;
      if (text === "@" || text === domain) return domain;
      return text.endsWith(`.${domain}`) ? text : `${text}.${domain}`;
    }
  ),
  takes: "lookup"
};

// src/comparators/network.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
var dnsName = spelling(
  "a host name differs only in case, a final dot, or `\\052` for `*`. MX and SRV numbers before it must match",
  (text) => {
    if (!/^(\d+ ){0,3}[\w*\\-][\w.*\\-]*$/.test(text)) return void 0;
    return text.toLowerCase().replaceAll("\\052", "*").replace(/(?<!\\)\.$/, "");
  }
);
var ipv6 = spelling(
  "both sides spell the same IPv6 address",
  (text) => /^[\da-f:]{2,39}$/i.test(text) && import_ipaddr.default.IPv6.isValid(text) ? import_ipaddr.default.IPv6.parse(text).toNormalizedString() : void 0
);

// node_modules/big.js/big.mjs
var DP = 20;
var RM = 1;
var MAX_DP = 1e6;
var MAX_POWER = 1e6;
var NE = -7;
var PE = 21;
var STRICT = false;
var NAME = "[big.js] ";
var INVALID = NAME + "Invalid ";
var INVALID_DP = INVALID + "decimal places";
var INVALID_RM = INVALID + "rounding mode";
var DIV_BY_ZERO = NAME + "Division by zero";
var P = {};
var UNDEFINED = void 0;
var NUMERIC = /^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
function _Big_() {
  function Big2(n) {
    var x = this;
    if (!(x instanceof Big2)) {
      return n === UNDEFINED && arguments.length === 0 ? _Big_() : new Big2(n);
    }
    if (n instanceof Big2) {
      x.s = n.s;
      x.e = n.e;
      x.c = n.c.slice();
    } else {
      if (typeof n !== "string") {
        if (Big2.strict === true && typeof n !== "bigint") {
          throw TypeError(INVALID + "value");
        }
        n = n === 0 && 1 / n < 0 ? "-0" : String(n);
      }
      parse(x, n);
    }
    x.constructor = Big2;
  }
  Big2.prototype = P;
  Big2.DP = DP;
  Big2.RM = RM;
  Big2.NE = NE;
  Big2.PE = PE;
  Big2.strict = STRICT;
  Big2.roundDown = 0;
  Big2.roundHalfUp = 1;
  Big2.roundHalfEven = 2;
  Big2.roundUp = 3;
  return Big2;
}
function parse(x, n) {
  var e, i, nl;
  if (!NUMERIC.test(n)) {
    throw Error(INVALID + "number");
  }
  x.s = n.charAt(0) == "-" ? (n = n.slice(1), -1) : 1;
  if ((e = n.indexOf(".")) > -1) n = n.replace(".", "");
  if ((i = n.search(/e/i)) > 0) {
    if (e < 0) e = i;
    e += +n.slice(i + 1);
    n = n.substring(0, i);
  } else if (e < 0) {
    e = n.length;
  }
  nl = n.length;
  for (i = 0; i < nl && n.charAt(i) == "0"; ) ++i;
  if (i == nl) {
    x.c = [x.e = 0];
  } else {
    for (; nl > 0 && n.charAt(--nl) == "0"; ) ;
    x.e = e - i - 1;
    x.c = [];
    for (e = 0; i <= nl; ) x.c[e++] = +n.charAt(i++);
  }
  return x;
}
function round(x, sd, rm, more) {
  var xc = x.c;
  if (rm === UNDEFINED) rm = x.constructor.RM;
  if (rm !== 0 && rm !== 1 && rm !== 2 && rm !== 3) {
    throw Error(INVALID_RM);
  }
  if (sd < 1) {
    more = rm === 3 && (more || !!xc[0]) || sd === 0 && (rm === 1 && xc[0] >= 5 || rm === 2 && (xc[0] > 5 || xc[0] === 5 && (more || xc[1] !== UNDEFINED)));
    xc.length = 1;
    if (more) {
      x.e = x.e - sd + 1;
      xc[0] = 1;
    } else {
      xc[0] = x.e = 0;
    }
  } else if (sd < xc.length) {
    more = rm === 1 && xc[sd] >= 5 || rm === 2 && (xc[sd] > 5 || xc[sd] === 5 && (more || xc[sd + 1] !== UNDEFINED || xc[sd - 1] & 1)) || rm === 3 && (more || !!xc[0]);
    xc.length = sd;
    if (more) {
      for (; ++xc[--sd] > 9; ) {
        xc[sd] = 0;
        if (sd === 0) {
          ++x.e;
          xc.unshift(1);
          break;
        }
      }
    }
    for (sd = xc.length; !xc[--sd]; ) xc.pop();
  }
  return x;
}
function stringify(x, doExponential, isNonzero) {
  var e = x.e, s = x.c.join(""), n = s.length;
  if (doExponential) {
    s = s.charAt(0) + (n > 1 ? "." + s.slice(1) : "") + (e < 0 ? "e" : "e+") + e;
  } else if (e < 0) {
    for (; ++e; ) s = "0" + s;
    s = "0." + s;
  } else if (e > 0) {
    if (++e > n) {
      for (e -= n; e--; ) s += "0";
    } else if (e < n) {
      s = s.slice(0, e) + "." + s.slice(e);
    }
  } else if (n > 1) {
    s = s.charAt(0) + "." + s.slice(1);
  }
  return x.s < 0 && isNonzero ? "-" + s : s;
}
P.abs = function() {
  var x = new this.constructor(this);
  x.s = 1;
  return x;
};
P.cmp = function(y2) {
  var isneg, x = this, xc = x.c, yc = (y2 = new x.constructor(y2)).c, i = x.s, j = y2.s, k = x.e, l = y2.e;
  if (!xc[0] || !yc[0]) return !xc[0] ? !yc[0] ? 0 : -j : i;
  if (i != j) return i;
  isneg = i < 0;
  if (k != l) return k > l ^ isneg ? 1 : -1;
  j = (k = xc.length) < (l = yc.length) ? k : l;
  for (i = -1; ++i < j; ) {
    if (xc[i] != yc[i]) return xc[i] > yc[i] ^ isneg ? 1 : -1;
  }
  return k == l ? 0 : k > l ^ isneg ? 1 : -1;
};
P.div = function(y2) {
  var x = this, Big2 = x.constructor, a = x.c, b = (y2 = new Big2(y2)).c, k = x.s == y2.s ? 1 : -1, dp = Big2.DP;
  if (dp !== ~~dp || dp < 0 || dp > MAX_DP) {
    throw Error(INVALID_DP);
  }
  if (!b[0]) {
    throw Error(DIV_BY_ZERO);
  }
  if (!a[0]) {
    y2.s = k;
    y2.c = [y2.e = 0];
    return y2;
  }
  var bl, bt, n, cmp, ri, bz = b.slice(), ai = bl = b.length, al = a.length, r = a.slice(0, bl), rl = r.length, q = y2, qc = q.c = [], qi = 0, p = dp + (q.e = x.e - y2.e) + 1;
  q.s = k;
  k = p < 0 ? 0 : p;
  bz.unshift(0);
  for (; rl++ < bl; ) r.push(0);
  do {
    for (n = 0; n < 10; n++) {
      if (bl != (rl = r.length)) {
        cmp = bl > rl ? 1 : -1;
      } else {
        for (ri = -1, cmp = 0; ++ri < bl; ) {
          if (b[ri] != r[ri]) {
            cmp = b[ri] > r[ri] ? 1 : -1;
            break;
          }
        }
      }
      if (cmp < 0) {
        for (bt = rl == bl ? b : bz; rl; ) {
          if (r[--rl] < bt[rl]) {
            ri = rl;
            for (; ri && !r[--ri]; ) r[ri] = 9;
            --r[ri];
            r[rl] += 10;
          }
          r[rl] -= bt[rl];
        }
        for (; !r[0]; ) r.shift();
      } else {
        break;
      }
    }
    qc[qi++] = cmp ? n : ++n;
    if (r[0] && cmp) r[rl] = a[ai] || 0;
    else r = [a[ai]];
  } while ((ai++ < al || r[0] !== UNDEFINED) && k--);
  if (!qc[0] && qi != 1) {
    qc.shift();
    q.e--;
    p--;
  }
  if (qi > p) round(q, p, Big2.RM, r[0] !== UNDEFINED);
  return q;
};
P.eq = function(y2) {
  return this.cmp(y2) === 0;
};
P.gt = function(y2) {
  return this.cmp(y2) > 0;
};
P.gte = function(y2) {
  return this.cmp(y2) > -1;
};
P.lt = function(y2) {
  return this.cmp(y2) < 0;
};
P.lte = function(y2) {
  return this.cmp(y2) < 1;
};
P.minus = P.sub = function(y2) {
  var i, j, t, xlty, x = this, Big2 = x.constructor, a = x.s, b = (y2 = new Big2(y2)).s;
  if (a != b) {
    y2.s = -b;
    return x.plus(y2);
  }
  var xc = x.c.slice(), xe = x.e, yc = y2.c, ye = y2.e;
  if (!xc[0] || !yc[0]) {
    if (yc[0]) {
      y2.s = -b;
    } else if (xc[0]) {
      y2 = new Big2(x);
    } else {
      y2.s = 1;
    }
    return y2;
  }
  if (a = xe - ye) {
    if (xlty = a < 0) {
      a = -a;
      t = xc;
    } else {
      ye = xe;
      t = yc;
    }
    t.reverse();
    for (b = a; b--; ) t.push(0);
    t.reverse();
  } else {
    j = ((xlty = xc.length < yc.length) ? xc : yc).length;
    for (a = b = 0; b < j; b++) {
      if (xc[b] != yc[b]) {
        xlty = xc[b] < yc[b];
        break;
      }
    }
  }
  if (xlty) {
    t = xc;
    xc = yc;
    yc = t;
    y2.s = -y2.s;
  }
  if ((b = (j = yc.length) - (i = xc.length)) > 0) for (; b--; ) xc[i++] = 0;
  for (b = i; j > a; ) {
    if (xc[--j] < yc[j]) {
      for (i = j; i && !xc[--i]; ) xc[i] = 9;
      --xc[i];
      xc[j] += 10;
    }
    xc[j] -= yc[j];
  }
  for (; xc[--b] === 0; ) xc.pop();
  for (; xc[0] === 0; ) {
    xc.shift();
    --ye;
  }
  if (!xc[0]) {
    y2.s = 1;
    xc = [ye = 0];
  }
  y2.c = xc;
  y2.e = ye;
  return y2;
};
P.mod = function(y2) {
  var ygtx, x = this, Big2 = x.constructor, a = x.s, b = (y2 = new Big2(y2)).s;
  if (!y2.c[0]) {
    throw Error(DIV_BY_ZERO);
  }
  x.s = y2.s = 1;
  ygtx = y2.cmp(x) == 1;
  x.s = a;
  y2.s = b;
  if (ygtx) return new Big2(x);
  a = Big2.DP;
  b = Big2.RM;
  Big2.DP = Big2.RM = 0;
  x = x.div(y2);
  Big2.DP = a;
  Big2.RM = b;
  return this.minus(x.times(y2));
};
P.neg = function() {
  var x = new this.constructor(this);
  x.s = -x.s;
  return x;
};
P.plus = P.add = function(y2) {
  var e, k, t, x = this, Big2 = x.constructor;
  y2 = new Big2(y2);
  if (x.s != y2.s) {
    y2.s = -y2.s;
    return x.minus(y2);
  }
  var xe = x.e, xc = x.c, ye = y2.e, yc = y2.c;
  if (!xc[0] || !yc[0]) {
    if (!yc[0]) {
      if (xc[0]) {
        y2 = new Big2(x);
      } else {
        y2.s = x.s;
      }
    }
    return y2;
  }
  xc = xc.slice();
  if (e = xe - ye) {
    if (e > 0) {
      ye = xe;
      t = yc;
    } else {
      e = -e;
      t = xc;
    }
    t.reverse();
    for (; e--; ) t.push(0);
    t.reverse();
  }
  if (xc.length - yc.length < 0) {
    t = yc;
    yc = xc;
    xc = t;
  }
  e = yc.length;
  for (k = 0; e; xc[e] %= 10) k = (xc[--e] = xc[e] + yc[e] + k) / 10 | 0;
  if (k) {
    xc.unshift(k);
    ++ye;
  }
  for (e = xc.length; xc[--e] === 0; ) xc.pop();
  y2.c = xc;
  y2.e = ye;
  return y2;
};
P.pow = function(n) {
  var x = this, one = new x.constructor("1"), y2 = one, isneg = n < 0;
  if (n !== ~~n || n < -MAX_POWER || n > MAX_POWER) {
    throw Error(INVALID + "exponent");
  }
  if (isneg) n = -n;
  for (; ; ) {
    if (n & 1) y2 = y2.times(x);
    n >>= 1;
    if (!n) break;
    x = x.times(x);
  }
  return isneg ? one.div(y2) : y2;
};
P.prec = function(sd, rm) {
  if (sd !== ~~sd || sd < 1 || sd > MAX_DP) {
    throw Error(INVALID + "precision");
  }
  return round(new this.constructor(this), sd, rm);
};
P.round = function(dp, rm) {
  if (dp === UNDEFINED) dp = 0;
  else if (dp !== ~~dp || dp < -MAX_DP || dp > MAX_DP) {
    throw Error(INVALID_DP);
  }
  return round(new this.constructor(this), dp + this.e + 1, rm);
};
P.sqrt = function() {
  var r, c, t, x = this, Big2 = x.constructor, s = x.s, e = x.e, half = new Big2("0.5");
  if (!x.c[0]) return new Big2(x);
  if (s < 0) {
    throw Error(NAME + "No square root");
  }
  s = Math.sqrt(+stringify(x, true, true));
  if (s === 0 || s === 1 / 0) {
    c = x.c.join("");
    if (!(c.length + e & 1)) c += "0";
    s = Math.sqrt(c);
    e = ((e + 1) / 2 | 0) - (e < 0 || e & 1);
    r = new Big2((s == 1 / 0 ? "5e" : (s = s.toExponential()).slice(0, s.indexOf("e") + 1)) + e);
  } else {
    r = new Big2(s + "");
  }
  e = r.e + (Big2.DP += 4);
  do {
    t = r;
    r = half.times(t.plus(x.div(t)));
  } while (t.c.slice(0, e).join("") !== r.c.slice(0, e).join(""));
  return round(r, (Big2.DP -= 4) + r.e + 1, Big2.RM);
};
P.times = P.mul = function(y2) {
  var c, x = this, Big2 = x.constructor, xc = x.c, yc = (y2 = new Big2(y2)).c, a = xc.length, b = yc.length, i = x.e, j = y2.e;
  y2.s = x.s == y2.s ? 1 : -1;
  if (!xc[0] || !yc[0]) {
    y2.c = [y2.e = 0];
    return y2;
  }
  y2.e = i + j;
  if (a < b) {
    c = xc;
    xc = yc;
    yc = c;
    j = a;
    a = b;
    b = j;
  }
  for (c = new Array(j = a + b); j--; ) c[j] = 0;
  for (i = b; i--; ) {
    b = 0;
    for (j = a + i; j > i; ) {
      b = c[j] + yc[i] * xc[j - i - 1] + b;
      c[j--] = b % 10;
      b = b / 10 | 0;
    }
    c[j] = b;
  }
  if (b) ++y2.e;
  else c.shift();
  for (i = c.length; !c[--i]; ) c.pop();
  y2.c = c;
  return y2;
};
P.toExponential = function(dp, rm) {
  var x = this, n = x.c[0];
  if (dp !== UNDEFINED) {
    if (dp !== ~~dp || dp < 0 || dp > MAX_DP) {
      throw Error(INVALID_DP);
    }
    x = round(new x.constructor(x), ++dp, rm);
    for (; x.c.length < dp; ) x.c.push(0);
  }
  return stringify(x, true, !!n);
};
P.toFixed = function(dp, rm) {
  var x = this, n = x.c[0];
  if (dp !== UNDEFINED) {
    if (dp !== ~~dp || dp < 0 || dp > MAX_DP) {
      throw Error(INVALID_DP);
    }
    x = round(new x.constructor(x), dp + x.e + 1, rm);
    for (dp = dp + x.e + 1; x.c.length < dp; ) x.c.push(0);
  }
  return stringify(x, false, !!n);
};
P.toJSON = P.toString = function() {
  var x = this, Big2 = x.constructor;
  return stringify(x, x.e <= Big2.NE || x.e >= Big2.PE, !!x.c[0]);
};
if (typeof Symbol !== "undefined") {
  P[/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")] = P.toJSON;
}
P.toNumber = function() {
  var n = +stringify(this, true, true);
  if (this.constructor.strict === true && !this.eq(n.toString())) {
    throw Error(NAME + "Imprecise conversion");
  }
  return n;
};
P.toPrecision = function(sd, rm) {
  var x = this, Big2 = x.constructor, n = x.c[0];
  if (sd !== UNDEFINED) {
    if (sd !== ~~sd || sd < 1 || sd > MAX_DP) {
      throw Error(INVALID + "precision");
    }
    x = round(new Big2(x), sd, rm);
    for (; x.c.length < sd; ) x.c.push(0);
  }
  return stringify(x, sd <= x.e || x.e <= Big2.NE || x.e >= Big2.PE, !!n);
};
P.valueOf = function() {
  var x = this, Big2 = x.constructor;
  if (Big2.strict === true) {
    throw Error(NAME + "valueOf disallowed");
  }
  return stringify(x, x.e <= Big2.NE || x.e >= Big2.PE, true);
};
var Big = _Big_();
var big_default = Big;

// node_modules/parse-duration/locale/en.js
var unit = /* @__PURE__ */ Object.create(null);
var m = 6e4;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1e3;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.\u00B5s = 1e-3;
unit.nanosecond = unit.nanosec = unit.ns = 1e-6;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse2.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit2, name) => {
  name = String(name).toLowerCase();
  return unit2[name] ?? (name.endsWith("s") ? unit2[name.slice(0, -1)] : void 0);
};
var smaller = (unit2, v) => {
  for (const u in unit2) if (unit2[u] < v) return unit2[u];
};
function parse2(str = "", format = "ms") {
  let result = null, prev, unit2 = parse2.unit;
  if (unit2.placeholder !== placeholder || unit2.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit2.placeholder) ?? ""}${(group = unit2.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit2.decimal !== ".") s = s.replaceAll(unit2.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m2; m2 = durationRE.exec(s); ) {
    const segs = m2[1].split(":");
    let v = m2[2] ? lookupUnit(unit2, m2[2]) : segs.length > 1 ? 1e3 * 60 ** (segs.length - 1) : prev ? smaller(unit2, prev) : lookupUnit(unit2, format);
    for (const seg of segs) {
      if (typeof v == "number") result = (result || 0) + seg * v;
      prev = v, v = smaller(unit2, v);
    }
  }
  return result && result / (lookupUnit(unit2, format) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}

// src/comparators/numbers.ts
function amount(summary, measure) {
  return {
    summary,
    canonical(value) {
      const text = textOf(value);
      const measured = text === void 0 || text.length > 100 ? void 0 : measure(text);
      return measured === void 0 ? value : { amount: measured };
    }
  };
}
var decimal = amount(
  "both sides are the same decimal number, as a number or a string",
  (text) => /^-?\d+(\.\d+)?$/.test(text) ? new big_default(text).toFixed() : void 0
);
var duration = amount("both sides are the same length of time, such as `1h`, `60m` or `3600`", (text) => {
  if (!/^(\d{1,10}|(\d{1,9}(\.\d{1,9})?(ms|[smhdw])){1,5})$/.test(text) || /\d{7}\.\d*[1-9]/.test(text))
    return void 0;
  return String(parse2(/\d$/.test(text) ? `${text}s` : text));
});
var DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
var BINARY_SUFFIXES = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
var quantity = amount("both sides are the same Kubernetes quantity, such as `2Gi` and `2048Mi`", (text) => {
  const [, digits, suffix = ""] = /^(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d{1,2})?$/.exec(text) ?? [];
  if (digits === void 0) return void 0;
  if (BINARY_SUFFIXES.includes(suffix))
    return new big_default(1024).pow(BINARY_SUFFIXES.indexOf(suffix) + 1).times(digits).toFixed();
  const exponent = DECIMAL_SUFFIXES.includes(suffix) ? (DECIMAL_SUFFIXES.indexOf(suffix) - 3) * 3 : Number(suffix.slice(1));
  return new big_default(digits).times(`1e${exponent}`).toFixed();
});

// src/comparators/order.ts
var unordered = { summary: "the same elements occur the same number of times" };
var set = { summary: "the same elements occur, however often" };
var keyedBy = {
  summary: "the elements, paired by the named fields, are the same. A list that repeats a key keeps its order",
  takes: "names"
};

// src/comparators/pinned-by.ts
function isPinned({ after }, neighbour, parents) {
  const pin = child(parents.after, neighbour);
  if (isEmpty(pin) || !equal(pin, child(parents.before, neighbour))) return false;
  return !isFields(pin) || !isFields(after) || Object.entries(after).every(([key, value]) => equal(value, child(pin, key)));
}
var pinnedBy = {
  summary: "the named neighbour is known, not empty and unchanged. If it is a map, it holds every new entry",
  takes: "name",
  explains: (values, neighbour, _context, parents) => isPinned(values, neighbour, parents)
};
var alreadyIn = {
  summary: "as for `pinned-by`, where the plan does not work the neighbour out anew: a planned map may only gain keys",
  takes: "name",
  explains(values, neighbour, context, parents) {
    const { before, after } = values;
    const keepsKeys = Object.keys(isFields(before) ? before : {}).every((key) => child(after, key) !== void 0);
    return (keepsKeys || context.section === "drift") && isPinned(values, neighbour, parents);
  }
};

// src/comparators/policy-xml.ts
var STRING_OR_BRACKET = /@"[^"]*(?:""[^"]*)*"|"[^"\\]*(?:\\.[^"\\]*)*"|'(?:\\.|[^'\\])'|[(){}"]/gs;
var OPAQUE = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>/sy;
var TAG_START = /<\/?[\w:.-]+/y;
var ATTRIBUTE_START = /\s+([\w:.-]+)\s*=\s*(["'])/y;
var TAG_END = /\s*(\/?>)/y;
var TEXT_OR_EXPRESSION = /<|@[({]/g;
var VERBATIM = ["<set-body", "<xsl-transform"];
var Scanner = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  take(pattern) {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }
  /** Reads up to `end`, without taking it. An expression on the way is read whole. */
  takeUntil(end) {
    const start = this.position;
    if (/^@[({]/.test(this.text.slice(start, start + 2)) && !this.skipExpression()) return void 0;
    this.position = this.text.indexOf(end, this.position);
    return this.position < 0 ? void 0 : this.text.slice(start, this.position);
  }
  takeText() {
    const start = this.position;
    for (let match = this.take(TEXT_OR_EXPRESSION); match; match = this.take(TEXT_OR_EXPRESSION)) {
      this.position = match.index;
      if (match[0] === "<") return this.text.slice(start, this.position);
      if (!this.skipExpression()) return void 0;
    }
    this.position = this.text.length;
    return this.text.slice(start);
  }
  skipExpression() {
    let depth = 0;
    for (let match = this.take(STRING_OR_BRACKET); match; match = this.take(STRING_OR_BRACKET)) {
      if (match[0] === '"') return false;
      if ("({".includes(match[0])) depth++;
      else if (")}".includes(match[0]) && --depth === 0) return true;
    }
    return false;
  }
};
function readTag(scanner) {
  const tag = scanner.take(TAG_START)?.slice(0, 1);
  if (!tag) return void 0;
  for (let attribute = scanner.take(ATTRIBUTE_START); attribute; attribute = scanner.take(ATTRIBUTE_START)) {
    const [, name = "", quote = ""] = attribute;
    const value = scanner.takeUntil(quote);
    if (value === void 0) return void 0;
    scanner.position++;
    tag.push(name, value);
  }
  const end = scanner.take(TAG_END)?.[1];
  return end === void 0 ? void 0 : [...tag, end];
}
function tokenize(text) {
  const scanner = new Scanner(text);
  const tokens = [];
  while (scanner.position < text.length) {
    const previous = tokens.at(-1);
    const openTag = Array.isArray(previous) && previous.at(-1) === ">" ? previous[0] ?? "" : "";
    const closing = openTag.replace("<", "</");
    const content = VERBATIM.includes(openTag) ? scanner.takeUntil(closing) : scanner.takeText();
    if (content === void 0) return void 0;
    const isValue = /^<\w/.test(openTag) && text.startsWith(closing, scanner.position) && !content.includes("\n");
    if (content.trim() !== "" || isValue && content !== "") tokens.push(content);
    if (scanner.position === text.length) break;
    const token = scanner.take(OPAQUE)?.[0] ?? readTag(scanner);
    if (token === void 0) return void 0;
    tokens.push(token);
  }
  return tokens;
}
var policyXml = spelling(
  "XML differs only in line ends, space between tags, and the quotes of attributes",
  (text) => tokenize(text.replaceAll("\r\n", "\n"))
);

// src/comparators/security-group-rules.ts
var SOURCES = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups"];
var PROTOCOL_NAMES = { all: "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6" };
function expand(block, ownId) {
  if (!isFields(block) || holdsUnknown(block)) return [block];
  const shared = mapFields(
    block,
    (value, key) => SOURCES.includes(key) || key === "self" || isEmpty(value) ? void 0 : value
  );
  const written = textOf(block.protocol)?.toLowerCase() ?? "";
  const protocol = child(PROTOCOL_NAMES, written) ?? written;
  const rule = protocol === "-1" ? { ...shared, protocol, from_port: 0, to_port: 0 } : { ...shared, protocol };
  const rules2 = SOURCES.flatMap(
    (kind) => asList(block[kind]).filter((source) => source !== "").map((source) => source === ownId ? { ...rule, self: true } : { ...rule, [kind]: [source] })
  );
  if (block.self === true) rules2.push({ ...rule, self: true });
  return rules2.length > 0 ? rules2 : [rule];
}
var securityGroupRules = {
  summary: "security group blocks expand to the same rules, one for each source",
  opens: "structure",
  canonical: (value, _argument, { change }) => Array.isArray(value) ? value.flatMap((block) => expand(block, child(change.before, "id"))) : value
};

// src/comparators/sql.ts
var sqlType = {
  summary: "two column types are the same by the given table of synonyms, whose sizes are the defaults",
  takes: "fields",
  canonical(value, synonyms) {
    const parse4 = (type = "") => /^([A-Z][\w ]*)(?:\((\d+)(?:, ?(\d+))?\))?$/.exec(type.toUpperCase())?.slice(1) ?? [];
    const [name, ...sizes] = parse4(textOf(value));
    if (name === void 0) return value;
    const [canonical = name, ...defaults] = parse4(textOf(child(synonyms, name.trim())));
    return [canonical.trim(), sizes[0] ?? defaults[0], sizes[1] ?? defaults[1]];
  }
};
var allPrivileges = {
  summary: "one side is `ALL`, and the other the given complete list for the resource's `object_type`",
  takes: "lists",
  canonical(value, complete, { change }) {
    const all = child(complete, textOf(child(change.after, "object_type")) ?? "");
    if (!Array.isArray(all) || !Array.isArray(value)) return value;
    const sorted = (list) => list.map((item) => textOf(item) ?? "").sort(byText);
    return equal(sorted(value), sorted(all)) ? ["ALL"] : value;
  }
};

// src/comparators/text.ts
var letterCase = spelling(
  "only the case of ASCII letters differs",
  (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
);
var trimmed = spelling("only white space at the start or the end differs", (text) => text.trim());
var commaList = spelling(
  "comma-separated text has the same items, in any order and spacing",
  (text) => text.split(",").map((item) => item.trim()).sort().join(",")
);
var aliases = {
  summary: "the given table maps both sides to one value",
  takes: "fields",
  canonical(value, table) {
    const text = textOf(value);
    return (text === void 0 ? void 0 : child(table, text)) ?? value;
  }
};
var boolean = {
  summary: 'both sides spell the same boolean: true, `"true"` or `"1"`; false, `"false"` or `"0"`',
  canonical(value) {
    if (value === "true" || value === "1") return true;
    return value === "false" || value === "0" ? false : value;
  }
};

// src/comparators/timestamp.ts
var TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d(?::\d\d)?)?)?$/;
function parse3(value) {
  const [, date, time = "00:00", seconds = ":00", zone] = typeof value === "string" && TIMESTAMP.exec(value) || [];
  if (date === void 0) return void 0;
  const offset = zone === "Z" ? "+00:00" : zone?.padEnd(6, ":00");
  return { local: `${date}T${time}${seconds}`, offset };
}
var timestamp = {
  summary: "both sides are the same moment. One written without an offset is read in the server's",
  explains({ before, after }, _argument, { section }) {
    const [written, live] = (section === "drift" ? [before, after] : [after, before]).map(parse3);
    if (!written || !live) return false;
    if (!written.offset) return written.local === live.local;
    if (!live.offset) return false;
    return Date.parse(written.local + written.offset) === Date.parse(live.local + live.offset);
  }
};

// src/comparators/unset.ts
var empty = {
  summary: 'each side is null, `""`, `[]` or `{}` (never 0 or false). A missing key counts only inside a document',
  canonical(value, _argument, { inDocument }) {
    if (!isEmpty(value)) return value;
    return inDocument || value === void 0 ? void 0 : null;
  }
};
var defaultValue = {
  summary: "one side is unset or empty, and the other is exactly the given value",
  takes: "value",
  canonical: (value, fallback) => isEmpty(value) || equal(value, fallback) ? void 0 : value
};
var defaultFrom = {
  summary: "one side is unset or 0, and the other repeats the named neighbour",
  takes: "name",
  canonical(value, neighbour, _context, parent) {
    const isDefault = isEmpty(value) || textOf(value) === "0" || equal(value, child(parent, neighbour));
    return isDefault ? void 0 : value;
  }
};
var nullAsAbsent = {
  summary: "a key is null on one side and missing on the other",
  canonical: (value) => value ?? void 0
};

// src/comparators/version.ts
var versionPrefix = {
  summary: "the configured version is the start of the running one, cut at a dot",
  explains({ before, after }, _argument, { section }) {
    const [configured, running] = section === "drift" ? [before, after] : [after, before];
    return typeof configured === "string" && typeof running === "string" && running.startsWith(`${configured}.`);
  }
};
var latestTemplate = {
  summary: "one side is `$Latest`, and the other the newest version of an unchanged template of the given type",
  takes: "name",
  explains({ before, after }, type, { plan }, parents) {
    const number = before === "$Latest" ? after : before;
    const id = child(parents.before, "id");
    if (![before, after].includes("$Latest") || !id || id !== child(parents.after, "id")) return false;
    const template = plan.stateOf(type).find(({ mode, values }) => mode === "managed" && child(values, "id") === id);
    if (!template || plan.plannedAt(template.address)) return false;
    return typeof number === "string" && number === textOf(child(template.values, "latest_version"));
  }
};

// src/comparators/index.ts
var COMPARATORS = {
  empty,
  "null-as-absent": nullAsAbsent,
  default: defaultValue,
  "default-from": defaultFrom,
  without,
  disabled,
  "pinned-by": pinnedBy,
  "already-in": alreadyIn,
  unordered,
  set,
  "keyed-by": keyedBy,
  json,
  yaml: yaml2,
  "json-template": jsonTemplate,
  "policy-xml": policyXml,
  "event-pattern": eventPattern,
  "iam-policy": iamPolicy,
  case: letterCase,
  trimmed,
  "final-newline": finalNewline,
  "comma-list": commaList,
  aliases,
  boolean,
  decimal,
  duration,
  quantity,
  timestamp,
  "dns-name": dnsName,
  ipv6,
  "version-prefix": versionPrefix,
  "sql-type": sqlType,
  "all-privileges": allPrivileges,
  "account-root": accountRoot,
  "condition-key": conditionKey,
  "arn-or-id": arnOrId,
  "own-api": ownApi,
  "security-group-rules": securityGroupRules,
  "forward-action": forwardAction,
  "belongs-in": belongsIn,
  "latest-template": latestTemplate,
  "arm-id": armId,
  "google-link": googleLink,
  "google-name": googleName,
  "same-object": sameObject,
  "in-zone": inZone,
  bookkeeping,
  "server-added": serverAdded,
  "zero-filled": zeroFilled,
  "zero-cleared": zeroCleared,
  "part-of": partOf,
  rotates,
  from,
  to,
  computed,
  recomputed,
  follows,
  "late-policy": latePolicy,
  mirrors,
  counts
};

export {
  rules,
  secretFacts,
  groupBy,
  unique,
  asList,
  memoize,
  byText,
  matchesGlob,
  matchesAny,
  readConfiguration,
  childModule,
  named,
  blockName,
  expressionsAt,
  isExpression,
  referencesIn,
  NO_CONFIG,
  splitTest,
  CONDITIONS,
  conditionsHold,
  parseYamlDocument,
  COMPARATORS,
  parsePattern,
  advance,
  isComplete,
  covers
};
