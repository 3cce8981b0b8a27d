import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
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

// compiled:compiled:version
var version = JSON.parse('"0.1.0"');

// src/errors.ts
var InputError = class extends Error {
  name = "InputError";
};
function describeFailure(error) {
  if (error instanceof InputError) return error.message;
  const kind = error instanceof Error ? error.name : "error";
  return `An unexpected ${kind} stopped the analysis. Check that the input is unedited output of "show -json"; if it is, please report this as a bug.`;
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]/gu;
var UNSAFE_IN_JSON = /[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]|#(?=#\[)/g;
var PLAIN = /^(?!.*(?:##|::))[ -~→›…]*$/;
var NAMED = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function printable(text2) {
  if (PLAIN.test(text2)) return text2;
  return text2.replace(INVISIBLE, (character) => NAMED[character] ?? asEscape(character)).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1:\\");
}
function printableJson(value) {
  return JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, asEscape);
}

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
  if (Array.isArray(items) && items.length < 2) return items.slice();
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
var SHORT_LIST = 12;
function sortTexts(texts) {
  if (texts.length > SHORT_LIST) return texts.sort();
  for (let next = 1; next < texts.length; next++) {
    const text2 = texts[next];
    let place = next;
    for (; place > 0 && texts[place - 1] > text2; place--) texts[place] = texts[place - 1];
    texts[place] = text2;
  }
  return texts;
}

// src/value/traversal.ts
var STEP = /\.?([^.[\]"]+)|\[(\d+)\]|\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gsy;
function parseTraversal(text2) {
  const steps = [];
  let length = 0;
  for (const [whole, name, index, quoted] of text2.matchAll(STEP)) {
    length += whole.length;
    steps.push(name ?? { key: quoted === void 0 ? Number(index) : unquote(quoted) });
  }
  return length === text2.length ? steps : void 0;
}
function quote(key) {
  return JSON.stringify(key).replace(/([$%])\{/g, "$1$1{");
}
function unquote(quoted) {
  try {
    return JSON.parse(quoted).replaceAll("$${", "${").replaceAll("%%{", "%{");
  } catch {
    return quoted;
  }
}
function plainStep(step) {
  return typeof step === "string" ? step : step.key;
}
function parsePath(text2) {
  return (parseTraversal(text2) ?? [text2]).map(plainStep);
}
function formatStep(step, isFirst) {
  if (typeof step === "number") return `[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `[${JSON.stringify(step)}]`;
  return isFirst ? step : `.${step}`;
}
function formatPath(path) {
  return path.map((step, index) => formatStep(step, index === 0)).join("");
}

// src/value/words.ts
function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}
function listed(items, most) {
  return items.length > most ? `${items.slice(0, most).join(", ")} and ${items.length - most} more` : items.join(", ");
}
function parseChoice(text2, choices, setting) {
  const choice = choices.find((word) => word === text2.toLowerCase());
  if (choice) return choice;
  throw new InputError(
    `${setting}: ${JSON.stringify(text2.slice(0, 80))} is not a choice. The choices are ${choices.join(", ")}.`
  );
}
function nonEmptyLines(text2 = "") {
  return text2.split("\n").map((line) => line.trim()).filter(Boolean);
}

// src/render/entry-lines.ts
var MARKS = /* @__PURE__ */ new Map([
  ["create", "+"],
  ["delete", "-"],
  ["replace", "-/+"]
]);
var FATES = {
  reverts: "this plan reverts it",
  leaves: "this plan leaves it",
  "reverts-part": "this plan reverts part of it, and leaves the rest",
  overwrites: "this plan overwrites it",
  recreates: "this plan creates it again",
  replaces: "this plan replaces it",
  destroys: "this plan destroys it"
};
function addressOf({ address, deposed }) {
  return deposed ? `${address} (deposed ${deposed})` : address;
}
function headerOf(entry) {
  return `${MARKS.get(entry.action) ?? "!"} ${addressOf(entry)}`;
}
function remarksOn(entry, isDrift) {
  const { action, movedFrom, importedAs, fate, note } = entry;
  const remarks = [
    movedFrom && `moved from ${movedFrom}`,
    importedAs !== void 0 && (importedAs ? `imported from ${JSON.stringify(importedAs)}` : "imported")
  ];
  if (isDrift) {
    remarks.push(action === "delete" && "deleted", action !== "move" && fate && FATES[fate]);
  } else if (action.split(", ").includes("forget")) {
    remarks.push(
      `${action === "forget" ? "forgotten" : "created again, and the old object forgotten"}: it leaves the state and keeps running`
    );
  } else if (!["create", "update", "replace", "delete", "move", "import"].includes(action)) {
    remarks.push(`the plan's action is "${action}"`);
  }
  return [...remarks, entry.verdict === "unverified" && "unverified", note].filter(
    (remark) => typeof remark === "string" && remark !== ""
  );
}
var isShown = ({ verdict, computed: computed2, echo, forcesReplacement, note }) => (verdict !== "noise" || forcesReplacement === true) && !echo && (!computed2 || note !== void 0);
function bodyOf(entry) {
  const shown = entry.differences.filter(isShown);
  const ordered = entry.action === "replace" ? [...shown.filter((item) => item.forcesReplacement), ...shown.filter((item) => !item.forcesReplacement)] : shown;
  const isOutput = entry.type === "output";
  const lines = [];
  const longNotes = [];
  ordered.forEach((difference, index) => {
    for (const line of differenceLines(difference, ordered[index - 1], isOutput)) lines.push(line);
    const note = longNoteOf(difference);
    if (note) longNotes.push(`#   ${note}`);
  });
  for (const note of unique(longNotes)) lines.push(note);
  const computed2 = entry.differences.filter((item) => item.computed && item.verdict !== "noise");
  const noise = entry.differences.filter((item) => item.verdict === "noise" && !isShown(item)).length;
  const names2 = unique(computed2.map(({ label, path }) => label ?? formatPath(path)));
  const isNamed = entry.action === "update" && (shown.length === 0 || names2.length <= 2);
  const rest = [
    noise > 0 && counted(noise, "noise difference"),
    names2.length > 0 && (isNamed ? `computed on apply: ${listed(names2, 8)}` : `${counted(names2.length, "value")} computed on apply`)
  ].filter(Boolean);
  if (entry.lateReads?.length) lines.push(`#   waits for ${listed(entry.lateReads, 3)}`);
  return rest.length > 0 ? [...lines, `#   ${rest.join(", ")}`] : lines;
}
function longNoteOf({ note, before, after, lines }) {
  return note && note.length > 30 && (before ?? after ?? lines) !== void 0 ? note : void 0;
}
function differenceLines(difference, previous, isOutput) {
  const { before, after, lines, forcesReplacement, note } = difference;
  const label = difference.label ?? formatPath(difference.path);
  const shortNote = longNoteOf(difference) ? void 0 : note;
  const remarks = forcesReplacement ? `forces replacement${shortNote ? `; ${shortNote}` : ""}` : shortNote;
  const suffix = remarks ? `  # ${remarks}` : "";
  if (lines) {
    const repeatsLabel = previous?.lines && previous.label === difference.label;
    const indented = lines.map((line) => `${/^[+#-]/.test(line) ? line[0] : " "}     ${line.slice(1)}`);
    return repeatsLabel ? indented : [`    ${label}${suffix}`, ...indented];
  }
  if (before === void 0 && after === void 0)
    return [`    ${label}${note ? `: ${note}` : ""}${forcesReplacement ? "  # forces replacement" : ""}`];
  if (before === void 0 || isOutput && before === "null") return [`+   ${label}: ${after}${suffix}`];
  if (after === void 0) return [`-   ${label}: ${before}${suffix}`];
  return [`    ${label}${before === "\u2026" ? "" : `: ${before}`} \u2192 ${after}${suffix}`];
}

// src/render/groups.ts
var ADDRESSES_SHOWN = 6;
function blockOf({ address, module }) {
  return address.slice(module ? module.length + 1 : 0).replace(/\[.*$/s, "");
}
function groupAlike(items, isDrift = false, withBody = true) {
  const described = items.map((item) => ({
    item,
    remarks: remarksOn(item.entry, isDrift),
    body: withBody ? bodyOf(item.entry) : []
  }));
  const alike = groupBy(
    described,
    ({ item, remarks, body }) => [blockOf(item.entry), item.entry.action, remarks, body.join("\n")].join("\n")
  );
  return [...alike.values()].flatMap(
    ([first, ...others]) => first ? [
      {
        items: [first.item, ...others.map(({ item }) => item)],
        first: first.item.entry,
        remarks: first.remarks,
        body: first.body
      }
    ] : []
  );
}
function addressesOf({ items }) {
  return unique(items.map(({ entry }) => addressOf(entry)));
}
function planNamesOf({ items }) {
  return unique(items.map(({ plan: plan2 }) => plan2.name));
}
function isShortened(group2) {
  return group2.items.length > ADDRESSES_SHOWN && (addressesOf(group2).length > ADDRESSES_SHOWN || planNamesOf(group2).length > ADDRESSES_SHOWN);
}
function groupLines(group2, { linesPerEntry }) {
  const { items, remarks, body } = group2;
  const headers = unique(items.map(({ entry }) => headerOf(entry)));
  const lines = headers.slice(0, ADDRESSES_SHOWN);
  if (headers.length > ADDRESSES_SHOWN)
    lines.push(`#   and ${headers.length - ADDRESSES_SHOWN} more with the same change`);
  if (remarks.length > 0)
    lines.push(lines.length === 1 ? `${lines.pop()}   (${remarks.join("; ")})` : `#   ${remarks.join("; ")}`);
  if (linesPerEntry === 0) return lines;
  const cut = body.length > linesPerEntry + 1 ? [...body.slice(0, linesPerEntry), `#   \u2026 ${body.length - linesPerEntry} more lines`] : body;
  const mayDiffer = items.length > 1 && body.length > 0 && group2.first.differences.some(({ partial }) => partial);
  return [...lines, ...cut, ...mayDiffer ? ["#   what is hidden or cut may differ between them"] : []];
}
function placeOf(group2, hasManyPlans) {
  const plans = planNamesOf(group2);
  if (plans.length > 1) return `in ${counted(plans.length, "plan")}: ${listed(plans, ADDRESSES_SHOWN)}`;
  const modules = unique(group2.items.map(({ entry }) => entry.module));
  const module = modules.length > 1 ? "in several modules" : modules[0];
  return hasManyPlans ? [plans[0], module].filter(Boolean).join(" \u203A ") : module ?? "root module";
}

// src/render/changes.ts
var MOST_CREATES_IN_VIEW = 12;
var LINES_PER_CREATE = 25;
var heading = (text2) => ({ kind: "heading", text: [text2] });
var diff = (lines) => lines.length > 0 ? [{ kind: "diff", lines }] : [];
var fold = (summary, lines) => lines.length > 0 ? [{ kind: "fold", summary, blocks: diff(lines) }] : [];
var spaced = (lines) => lines.length > 1 ? [...lines, ""] : lines;
var sizeOf = (groups) => groups.reduce((sum, { items }) => sum + items.length, 0);
function linesByPlace(groups, outline, detail) {
  const shown = groups.slice(0, detail.entries);
  const rank = (place) => place === "root module" || place.startsWith("in ") ? ` ${place}` : place;
  const places = [...groupBy(shown, (group2) => placeOf(group2, outline.hasManyPlans))].sort(
    ([a], [b]) => byText(rank(a), rank(b))
  );
  const hasHeadings = outline.hasManyPlans || places.length > 1;
  const lines = places.flatMap(([place, inPlace]) => [
    ...hasHeadings ? [`@@ ${place} @@`] : [],
    ...inPlace.flatMap((group2) => spaced([...groupLines(group2, detail), ...effectLine(group2, outline)]))
  ]);
  if (lines.at(-1) === "") lines.pop();
  return groups.length > shown.length ? [...lines, `# \u2026 and ${sizeOf(groups) - sizeOf(shown)} more`] : lines;
}
function effectLine({ items }, { effects }) {
  const caused = effects.size > 0 ? items.flatMap(({ entry }) => effects.get(entry) ?? []) : [];
  if (caused.length === 0) return [];
  const examples = listed(unique(caused.map(({ entry }) => entry.address)), 2);
  return [`#   \u21B3 causes ${counted(caused.length, "more change")}: ${examples}`];
}
function changeBlocks(outline, detail) {
  const { replaced, changed, created, createdInFull, outputs, effects, hasManyPlans } = outline;
  const isCause = ({ items }) => items.some(({ entry }) => effects.has(entry));
  const createsInView = created.length <= MOST_CREATES_IN_VIEW || !detail.folds ? created : created.filter(isCause);
  const actions2 = outline.report.plans.flatMap((plan2) => plan2.actions.map((action) => ({ plan: plan2, ...action })));
  const actionLines = actions2.slice(0, Math.max(detail.entries, 3)).flatMap(({ plan: plan2, address, trigger: trigger2 }) => [
    `! ${address}`,
    `#   a provider action that will run${trigger2 ? ` on ${trigger2}` : ""}${hasManyPlans ? `, in ${plan2.name}` : ""}`
  ]);
  const blocks = [
    ...diff(linesByPlace(replaced, outline, detail)),
    ...diff(linesByPlace([...changed, ...createsInView], outline, detail)),
    ...diff([...linesByPlace(outputs, outline, detail), ...actionLines])
  ];
  if (detail.folds) {
    const brief = { ...detail, linesPerEntry: Math.min(detail.linesPerEntry, LINES_PER_CREATE) };
    blocks.push(
      ...fold(
        `${counted(sizeOf(created), "new resource")}, with attributes`,
        linesByPlace(createdInFull, { ...outline, effects: /* @__PURE__ */ new Map() }, brief)
      ),
      ...fold(
        `${counted([...effects.values()].flat().length, "change")} with values that are unknown because of the changes above`,
        effectLines(outline)
      ),
      ...fold(
        "Every address of the changes that are shown once",
        addressLines([...replaced, ...changed, ...createdInFull, ...outputs], hasManyPlans)
      )
    );
  }
  return blocks.length > 0 ? [heading("Changes"), ...blocks] : [];
}
function effectLines({ effects, hasManyPlans }) {
  const describe2 = ({ entry }) => {
    const unknown = entry.differences.filter(({ verdict, computed: computed2 }) => verdict !== "noise" && !computed2);
    return [
      headerOf(entry),
      `    known after apply: ${listed(unique(unknown.map(({ label, path }) => label ?? formatPath(path))), 5)}`
    ];
  };
  return [...effects].flatMap(([cause, items]) => [
    `@@ because of ${addressOf(cause)}${hasManyPlans ? ` in ${items[0]?.plan.name}` : ""} @@`,
    ...items.flatMap(describe2)
  ]);
}
function addressLines(groups, hasManyPlans) {
  return groups.filter(isShortened).flatMap((group2) => [
    `@@ like ${group2.first.address} @@`,
    ...hasManyPlans ? [`# in ${planNamesOf(group2).join(", ")}`] : [],
    ...addressesOf(group2).map((address) => `  ${address}`)
  ]);
}
function driftBlocks(outline, detail) {
  if (outline.drift.length === 0) return [];
  return [
    heading("Drift: changed outside Terraform"),
    ...diff(linesByPlace(outline.drift, outline, detail)),
    ...detail.folds ? fold("Every address of the drift that is shown once", addressLines(outline.drift, outline.hasManyPlans)) : []
  ];
}
function pendingBlocks(outline, detail) {
  const summary = `${counted(sizeOf(outline.pending), "change")} already pending on the base branch`;
  const brief = detail.folds ? detail : { ...detail, linesPerEntry: 0 };
  return fold(summary, linesByPlace(outline.pending, outline, brief));
}

// src/render/document.ts
var code = (text2) => ({ code: text2 });
var strong = (text2) => ({ strong: text2 });
function joined(items, separator) {
  return items.flatMap((item, index) => index === 0 ? [item] : [separator, item]);
}
function codeList(texts, most) {
  const shown = joined(texts.slice(0, most).map(code), ", ");
  return texts.length > most ? [...shown, ` and ${texts.length - most} more`] : shown;
}
var FULL_DETAIL = {
  noiseTable: true,
  folds: true,
  linesPerEntry: Number.POSITIVE_INFINITY,
  entries: Number.POSITIVE_INFINITY,
  destroyReasons: true,
  destroys: Number.POSITIVE_INFINITY
};

// src/render/danger.ts
var MOST_IN_ALERT = 5;
var MOST_PLANS = 20;
var verbOf = ({ action }) => action === "delete" ? "destroyed" : "replaced";
function reasonOf({ reason, pendingOnBase: pendingOnBase2 }) {
  return `${reason ? `, because ${reason}` : ""}${pendingOnBase2 ? " (already pending on the base branch)" : ""}`;
}
function causeOf({ causedBy, differences }) {
  const isInherited2 = differences.some(
    ({ forcesReplacement, after }) => forcesReplacement && after === "(known after apply)"
  );
  return isInherited2 ? causedBy?.[0] : void 0;
}
function dangerBlocks({ destroyed, hasManyPlans }, detail) {
  const deletesFirst = destroyed.toSorted((a, b) => byText(a.entry.action, b.entry.action));
  const lines = [...groupBy(deletesFirst, ({ entry }) => headerOf(entry) + reasonOf(entry)).values()].flatMap(
    (items) => items[0] ? [{ entry: items[0].entry, plans: hasManyPlans ? planNamesOf({ items }) : [] }] : []
  );
  if (lines.length === 0) return [];
  if (lines.length <= MOST_IN_ALERT && detail.destroyReasons)
    return [{ kind: "alert", level: "CAUTION", items: lines.map(sentenceOf) }];
  const summary = strong(`${counted(destroyed.length, "resource is", "resources are")} destroyed or replaced.`);
  return [
    { kind: "alert", level: "CAUTION", items: [[summary]] },
    { kind: "diff", lines: listOf(lines, detail) }
  ];
}
function sentenceOf({ entry, plans }) {
  const cause = causeOf(entry);
  return [
    code(addressOf(entry)),
    ...entry.movedFrom ? [", formerly ", code(entry.movedFrom), ","] : [],
    ...plans.length > 0 ? [" in ", ...codeList(plans, MOST_PLANS)] : [],
    " is ",
    strong(verbOf(entry)),
    reasonOf(entry),
    ...cause ? [", following ", code(cause)] : [],
    "."
  ];
}
function listOf(lines, { destroyReasons, destroys: destroys2 }) {
  const byPlans = groupBy(lines.slice(0, destroys2), ({ plans }) => listed(plans, destroyReasons ? MOST_PLANS : 2));
  const list = [...byPlans].flatMap(([plans, inPlans]) => [
    ...plans ? [`@@ ${plans} @@`] : [],
    ...[...groupBy(inPlans, ({ entry }) => verbOf(entry) + reasonOf(entry))].flatMap(([reason, alike]) => {
      const [cause, ...others] = unique(alike.map(({ entry }) => causeOf(entry)));
      const remark = `# ${reason.replaceAll("`", "")}${cause && others.length === 0 ? `, following ${cause}` : ""}`;
      return [...destroyReasons ? [remark] : [], ...alike.map(({ entry }) => headerOf(entry))];
    })
  ]);
  return lines.length > destroys2 ? [...list, `# \u2026 and ${lines.length - destroys2} more`] : list;
}

// src/report/tally.ts
var isReal = ({ verdict }) => verdict !== "noise";
var destroys = ({ action }) => action === "delete" || action === "replace";
var creates = ({ action }) => action.split(", ").includes("create");
function tallyOf(plans) {
  const tally = { add: 0, change: 0, replace: 0, destroy: 0, drift: 0, noise: 0 };
  for (const { changes, drift } of plans) {
    for (const entry of drift) tally[isReal(entry) ? "drift" : "noise"]++;
    for (const entry of changes) {
      if (!isReal(entry)) tally.noise++;
      else if (entry.action === "update") tally.change++;
      else if (entry.action === "replace") tally.replace++;
      else if (entry.action === "delete") tally.destroy++;
      else if (creates(entry)) tally.add++;
    }
  }
  return tally;
}
function effectsOf(plan2) {
  const outputs = plan2.outputs.filter(isReal).map((output) => ({ ...output, address: `output.${output.name}` }));
  return [...plan2.changes.filter(isReal), ...outputs, ...plan2.actions];
}
function hasChanges(plan2) {
  return plan2.status !== "complete" || effectsOf(plan2).length > 0;
}
function needsReview(plan2) {
  return hasChanges(plan2) || plan2.drift.some(isReal) || plan2.checks.length > 0;
}

// src/render/outline.ts
function outputAsEntry(output) {
  return { action: "update", differences: [], ...output, address: `output.${output.name}`, type: "output" };
}
var itemsOf = (plans, entriesOf2) => plans.flatMap(
  (plan2) => entriesOf2(plan2).filter(isReal).map((entry) => ({ plan: plan2, entry }))
);
var byLeftFirst = (a, b) => Number(b.fate === "leaves") - Number(a.fate === "leaves");
function outlineOf(report) {
  const real = itemsOf(report.plans, (plan2) => [...plan2.changes, ...plan2.outputs.map(outputAsEntry)]);
  const own = real.filter(({ entry }) => !entry.pendingOnBase);
  const effects = effectsByCause(own);
  const folded = new Set([...effects.values()].flat());
  const sections = groupBy(
    own.filter((item) => !folded.has(item)),
    ({ entry }) => entry.type === "output" ? "output" : ["create", "delete", "replace"].includes(entry.action) ? entry.action : "other"
  );
  const section = (name) => sections.get(name) ?? [];
  return {
    report,
    hasManyPlans: report.plans.length + (report.missing?.length ?? 0) > 1,
    real,
    destroyed: real.filter(({ entry }) => entry.type !== "output" && destroys(entry)),
    replaced: groupAlike(section("replace")),
    changed: groupAlike(section("other")),
    created: groupAlike(section("create"), false, false),
    createdInFull: groupAlike(section("create")),
    outputs: groupAlike(section("output")),
    pending: groupAlike(real.filter(({ entry }) => entry.pendingOnBase)),
    drift: groupAlike(
      itemsOf(report.plans, (plan2) => plan2.drift.toSorted(byLeftFirst)),
      true
    ),
    effects
  };
}
function effectsByCause(items) {
  const isEffect = ({ entry }) => entry.followOn === true && entry.action === "update";
  const key = (plan2, address) => `${plan2.name}
${address}`;
  const causes = new Map(
    items.filter((item) => !isEffect(item) && item.entry.action !== "delete").map(({ plan: plan2, entry }) => [key(plan2, entry.address), entry])
  );
  const byCause = groupBy(
    items.filter(isEffect),
    ({ plan: plan2, entry }) => entry.causedBy?.map((address) => causes.get(key(plan2, address))).find(Boolean)
  );
  return new Map([...byCause].flatMap(([cause, effects]) => cause ? [[cause, effects]] : []));
}

// src/render/noise.ts
var entriesOf = (plan2) => [...plan2.changes, ...plan2.outputs.map(outputAsEntry), ...plan2.drift];
var rulesOf = ({ plans }) => new Map(plans.flatMap(({ rules: rules2 }) => rules2 ?? []).map((rule) => [rule.id, rule]));
function noiseBlocks(report) {
  const uses = [];
  for (const entry of report.plans.flatMap(entriesOf)) {
    if (entry.rule) uses.push({ rule: entry.rule, entry, path: [] });
    for (const { verdict, rule, path } of entry.differences)
      if (verdict === "noise" && rule && rule !== entry.rule) uses.push({ rule, entry, path });
  }
  if (uses.length === 0) return [];
  const rules2 = rulesOf(report);
  const weightOf = memoize(
    (used) => new Set(used.map(({ entry }) => entry).filter((entry) => !isReal(entry))).size
  );
  const rows = [...groupBy(uses, ({ rule }) => rule)].sort(([, a], [, b]) => weightOf(b) - weightOf(a) || b.length - a.length).map(([id, used]) => {
    const { why = "", basis, assumes, fix = "" } = rules2.get(id) ?? {};
    const isAccepted = basis === "accepted";
    const addresses = unique(
      used.map(
        ({ entry }) => entry.action === "update" || !isAccepted ? entry.address : `${entry.address} (${entry.action})`
      )
    );
    const paths = unique(used.map(({ path }) => formatPath(isAccepted ? path : path.slice(0, 1)))).filter(Boolean);
    const where = paths.length > 0 ? [": ", ...codeList(paths, isAccepted ? 5 : 3)] : [];
    return [
      [...codeList(addresses, isAccepted ? 10 : 2), ...where],
      [why, assumes ? ` Assumes that ${assumes}` : "", ` (${basis ?? "noise"}, `, code(id), ")"],
      [fix]
    ];
  });
  const { noise } = tallyOf(report.plans);
  const summary = noise > 0 ? `${noise} set aside as noise` : "Noise within these changes";
  return [
    {
      kind: "fold",
      summary,
      blocks: [{ kind: "table", header: ["Resources", "Why it is noise", "To get rid of it"], rows }]
    }
  ];
}
function noteBlocks(report, detail) {
  const { plans, notes = [] } = report;
  const rules2 = rulesOf(report);
  const noticed = plans.flatMap(entriesOf).flatMap(({ notices = [], address }) => notices.map((id) => ({ id, address })));
  const reads = groupBy(
    plans.flatMap(({ lateReads }) => lateReads ?? []),
    ({ why }) => why
  );
  const items = [
    ...notes.map((note) => [note]),
    ...[...groupBy(noticed, ({ id }) => id)].map(([id, entries]) => [
      ...codeList(unique(entries.map(({ address }) => address)), 2),
      `: ${rules2.get(id)?.notice ?? id}`
    ]),
    ...[...reads].map(([why, group2]) => {
      const addresses = unique(group2.map(({ address }) => address));
      return [
        ...codeList(addresses, 5),
        ` ${addresses.length === 1 ? "is" : "are"} read only during apply, which leaves values unverified. ${why}`
      ];
    }),
    ...plans.some(({ valuesWithheld }) => valuesWithheld) ? [["Values are not shown: plans before Terraform 0.15.2 do not say which are secret."]] : []
  ];
  const most = Math.max(detail.entries, 2);
  const more = items.length > most ? [[counted(items.length - most, "more note")]] : [];
  return items.length > 0 ? [{ kind: "alert", level: "NOTE", items: [...items.slice(0, most), ...more] }] : [];
}

// src/render/plan-table.ts
function planTableBlocks({ plans, missing = [] }, { entries }) {
  const danger = (plan2) => {
    const { destroy, replace } = tallyOf([plan2]);
    return (plan2.status === "complete" ? 0 : 2) + (destroy + replace > 0 ? 1 : 0);
  };
  const toReview = plans.filter(needsReview).map((plan2) => ({ plan: plan2, danger: danger(plan2) }));
  const rows = [
    ...missing.map((name) => [[code(name), " ", strong("missing")], [], [], [], [], [], [], []]),
    ...toReview.sort((a, b) => b.danger - a.danger).map(({ plan: plan2 }) => rowOf(plan2))
  ];
  const shown = rows.slice(0, entries * 20);
  const clean = plans.filter((plan2) => !needsReview(plan2)).map(({ name }) => name);
  const header = ["Plan", "Destroy", "Replace", "Update", "Create", "Other", "Drift", "Noise"];
  const blocks = shown.length > 0 ? [{ kind: "table", header, rows: shown }] : [];
  if (rows.length > shown.length)
    blocks.push({ kind: "paragraph", text: [`${counted(rows.length - shown.length, "more plan")} to review.`] });
  if (clean.length > 0) {
    blocks.push({
      kind: "paragraph",
      text: [`${counted(clean.length, "plan is", "plans are")} clean: `, ...codeList(clean, Math.max(entries * 20, 3))]
    });
  }
  return blocks;
}
function rowOf(plan2) {
  const { destroy, replace, change, add, drift, noise } = tallyOf([plan2]);
  const other = effectsOf(plan2).length - destroy - replace - change - add;
  const cell = (count, isDanger = false) => count === 0 ? [] : [isDanger ? strong(String(count)) : String(count)];
  const status = plan2.status === "complete" ? [] : [" ", strong(plan2.status)];
  return [
    [code(plan2.name), ...status],
    cell(destroy, true),
    cell(replace, true),
    cell(change),
    cell(add),
    cell(other),
    cell(drift, true),
    cell(noise)
  ];
}

// src/value/value.ts
var UNKNOWN = /* @__PURE__ */ Symbol("unknown");
var NUMERAL = "\0numeral";
function digitsOf(value) {
  if (typeof value === "number") return String(value);
  const digits = typeof value === "object" && value !== null ? value[NUMERAL] : void 0;
  return typeof digits === "string" ? digits : void 0;
}
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && value[NUMERAL] === void 0;
}
function isContainer(value) {
  return Array.isArray(value) || isFields(value);
}
function textOf(value) {
  return typeof value === "string" || typeof value === "boolean" ? String(value) : digitsOf(value);
}
function child(value, step) {
  if (Array.isArray(value)) return typeof step === "number" ? value[step] : void 0;
  return isFields(value) && Object.hasOwn(value, step) ? value[step] : void 0;
}
function at(value, path) {
  return path.reduce(child, value);
}
function isUnset(value) {
  return value === null || value === void 0;
}
function isEmpty(value) {
  if (Array.isArray(value)) return value.length === 0;
  return isFields(value) ? Object.keys(value).length === 0 : isUnset(value) || value === "";
}
function isZero(value) {
  return value === 0 || value === false || isEmpty(value);
}
function holdsUnknown(value) {
  if (typeof value !== "object" || value === null) return value === UNKNOWN;
  if (Array.isArray(value)) return value.some(holdsUnknown);
  for (const key in value) if (holdsUnknown(value[key])) return true;
  return false;
}
function equal(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b && a !== UNKNOWN;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
    return true;
  }
  let surplus = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !equal(a[key], b[key])) return false;
    surplus++;
  }
  for (const _key in b) surplus--;
  return surplus === 0;
}
function keyOf(value) {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (value === void 0) return "-";
  if (value === UNKNOWN) return "?";
  if (typeof value !== "object" || value === null) return String(value);
  let text2 = "";
  if (Array.isArray(value)) {
    for (const item of value) text2 += `${keyOf(item)},`;
    return `[${text2}]`;
  }
  if (!isFields(value)) return `#${keyOf(digitsOf(value))}`;
  for (const key of sortTexts(Object.keys(value))) text2 += `${key.length}"${key}:${keyOf(value[key])},`;
  return `{${text2}}`;
}
function mapFields(fields, change) {
  let mapped = {};
  for (const key in fields) {
    const value = change(fields[key], key);
    if (value === void 0) continue;
    if (key === "__proto__") mapped = { ...mapped, [key]: value };
    else mapped[key] = value;
  }
  return mapped;
}
function withoutZeros(fields) {
  return mapFields(fields, (value) => isZero(value) ? void 0 : value);
}
function startsWith(path, prefix) {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

// src/report/format-value.ts
var LINE_WIDTH = 100;
var KNOWN_AFTER_APPLY = "(known after apply)";
var formatKey = (key) => /^[A-Za-z_][\w.:/-]*$/.test(key) ? key : JSON.stringify(key);
function inline(value) {
  if (value === UNKNOWN) return KNOWN_AFTER_APPLY;
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isFields(value)) return digitsOf(value) ?? JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([key, member]) => `${formatKey(key)}: ${inline(member)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}
function isMultiline(value) {
  return typeof value === "string" && value.trimEnd().includes("\n");
}
function block(value) {
  if (isMultiline(value))
    return String(value).trimEnd().split("\n").map((line) => `\u2502 ${line}`);
  const short = inline(value);
  if (!isContainer(value) || short.length <= LINE_WIDTH) return [short];
  if (Array.isArray(value))
    return value.flatMap((item) => block(item).map((line, i) => (i === 0 ? "\u2022 " : "  ") + line));
  return Object.entries(value).flatMap(([key, member]) => {
    const lines = block(member);
    return lines.length === 1 ? [`${formatKey(key)}: ${lines[0]}`] : [`${formatKey(key)}:`, ...lines.map((line) => `  ${line}`)];
  });
}
function withoutUnsetFields(value, isBlock) {
  if (Array.isArray(value)) return value.map((item) => withoutUnsetFields(item, true));
  if (!isFields(value)) return value;
  return mapFields(
    value,
    (member) => isBlock && isEmpty(member) ? void 0 : withoutUnsetFields(member, false)
  );
}

// src/render/verdict.ts
var ACTION_ORDER = ["delete", "replace", "update", "create", "import", "move", "forget"];
var isLeftOpen = ({ differences }) => differences.some(({ verdict, after }) => verdict !== "noise" && after === KNOWN_AFTER_APPLY);
function headlineOf({ report, real, destroyed }) {
  const { plans, missing = [], unreviewed = [] } = report;
  const count = (status) => plans.filter((plan2) => plan2.status === status).length;
  const isOne = plans.length + missing.length === 1;
  const toReview = real.filter(({ entry }) => !entry.pendingOnBase).length + plans.flatMap(({ actions: actions2 }) => actions2).length;
  const [drifted, failedChecks2] = [tallyOf(plans).drift, plans.flatMap(({ checks }) => checks).length];
  const failures = [
    count("errored") > 0 && (isOne ? "planning failed" : `${counted(count("errored"), "plan")} failed`),
    missing.length > 0 && `${counted(missing.length, "plan")} missing`,
    unreviewed.length > 0 && "not the reviewed plan"
  ].filter(Boolean);
  const findings = [
    count("incomplete") > 0 && (isOne ? "incomplete plan" : `${counted(count("incomplete"), "plan")} incomplete`),
    toReview > 0 && `${counted(toReview, "change")} to review`,
    toReview === 0 && real.length > 0 && `${counted(real.length, "change")} already pending on the base branch`,
    destroyed.length > 0 && `${destroyed.length} destructive`,
    drifted > 0 && `${drifted} drifted`,
    failedChecks2 > 0 && count("errored") === 0 && counted(failedChecks2, "failed check")
  ].filter(Boolean);
  if (failures.length > 0) return { icon: "\u274C", text: [...failures, ...findings].join(", ") };
  if (findings.length > 0) return { icon: destroyed.length > 0 ? "\u{1F534}" : "\u{1F7E1}", text: findings.join(", ") };
  return { icon: "\u2705", text: tallyOf(plans).noise > 0 ? "no changes to review, only noise" : "no changes" };
}
function verdictBlocks(outline, title) {
  const { icon, text: text2 } = headlineOf(outline);
  const [only] = outline.hasManyPlans ? [] : outline.report.plans;
  const name = only && only.name !== "." ? [" \xB7 ", code(only.name)] : [];
  const facts = factsOf(outline);
  return [
    { kind: "title", text: [`${icon} `, title, ...name, `: ${text2}`] },
    ...facts.length > 0 ? [{ kind: "paragraph", text: joined(facts, " \xB7 ") }] : []
  ];
}
function factsOf({ report: { plans, unreviewed }, real, hasManyPlans }) {
  const own = real.filter(({ entry }) => !entry.pendingOnBase).map(({ entry }) => entry);
  const byAction = groupBy(
    own,
    ({ type, action }) => type === "output" ? "output" : ACTION_ORDER.includes(action) ? action : "other"
  );
  const number = (kind) => byAction.get(kind)?.length ?? 0;
  const actions2 = ACTION_ORDER.filter(number).map((action) => {
    const fact2 = `${number(action)} to ${action === "delete" ? "destroy" : action}`;
    return action === "delete" || action === "replace" ? strong(fact2) : fact2;
  });
  const fact = (count, noun, plural) => count > 0 ? [counted(count, noun, plural)] : [];
  const setAside = plans.flatMap(({ changes }) => changes).filter((entry) => !isReal(entry) && destroys(entry));
  const included = [
    ...fact(setAside.filter(({ action }) => action === "replace").length, "replacement"),
    ...fact(setAside.filter(({ action }) => action === "delete").length, "deletion")
  ];
  const { noise } = tallyOf(plans);
  return [
    ...hasManyPlans ? fact(plans.length, "plan") : [],
    ...actions2,
    ...fact(number("other"), "other change"),
    ...fact(number("output"), "output"),
    ...fact(plans.flatMap((plan2) => plan2.actions).length, "provider action"),
    ...fact(own.filter(({ verdict }) => verdict === "unverified").length, "of them unverified", "of them unverified"),
    ...fact(real.length - own.length, "pending on the base branch", "pending on the base branch"),
    ...noise > 0 ? [`${noise} set aside as noise${included.length > 0 ? `, including ${included.join(" and ")}` : ""}`] : [],
    ...unreviewed?.length === 0 ? [`matches the reviewed plan${own.some(isLeftOpen) ? ", as far as its values are known" : ""}`] : []
  ];
}
function warningBlocks({ plans, missing = [], unreviewed = [] }, hasManyPlans, detail) {
  const most = Math.max(detail.entries, 3);
  const subject = (name) => hasManyPlans ? [code(name), ": "] : [];
  const items = [
    ...missing.length > 0 ? [[strong("Missing:"), " no report arrived for ", ...codeList(missing, most), "."]] : [],
    ...unreviewed.map(({ plan: plan2, problem, addresses }) => [
      ...subject(plan2),
      strong("Not the reviewed plan."),
      ` ${problem} `,
      ...codeList(addresses, most)
    ]),
    ...plans.filter(({ status }) => status !== "complete").map(({ name, status, statusReason = "", deferred = [] }) => [
      ...subject(name),
      strong(status === "errored" ? "The plan errored, and cannot be applied." : "The plan is incomplete."),
      ` ${statusReason} `,
      ...codeList(
        deferred.map(({ address, action }) => `${address} (${action})`),
        Math.min(most, 20)
      )
    ]),
    ...plans.flatMap(
      ({ name, checks }) => checks.map(({ address, messages = [] }) => [
        ...subject(name),
        strong("Failed check"),
        " ",
        code(address),
        ...messages.length > 0 ? [
          ": ",
          ...codeList(
            messages.map((message) => message.slice(0, 300)),
            3
          )
        ] : []
      ])
    )
  ];
  const more = items.length > most ? [[`${items.length - most} more warnings`]] : [];
  return items.length > 0 ? [{ kind: "alert", level: "WARNING", items: [...items.slice(0, most), ...more] }] : [];
}

// src/render/compose.ts
var DEFAULT_TITLE = "Terraform plan";
function compose(outline, detail, { title = DEFAULT_TITLE, runUrl }) {
  const { report, hasManyPlans } = outline;
  const footer = [
    ...report.commit ? [code(`commit ${report.commit.slice(0, 7)}`)] : [],
    ...(report.packs ?? []).slice(0, 5).map(({ name, commit }) => code(`${name} at ${commit.slice(0, 7)}`)),
    ...runUrl ? [{ link: "full report", url: runUrl }] : []
  ];
  return [
    ...verdictBlocks(outline, title),
    ...warningBlocks(report, hasManyPlans, detail),
    ...dangerBlocks(outline, detail),
    ...hasManyPlans ? planTableBlocks(report, detail) : [],
    ...changeBlocks(outline, detail),
    ...driftBlocks(outline, detail),
    ...noteBlocks(report, detail),
    ...pendingBlocks(outline, detail),
    ...detail.noiseTable ? noiseBlocks(report) : [],
    ...detail === FULL_DETAIL ? [] : [omissions(detail)],
    ...footer.length > 0 ? [{ kind: "footer", text: joined(footer, " \xB7 ") }] : []
  ];
}
function omissions(detail) {
  const left = [
    "the noise table",
    !detail.folds && "folded lists",
    Number.isFinite(detail.linesPerEntry) && (detail.linesPerEntry === 0 ? "values" : "the ends of long diffs"),
    Number.isFinite(detail.entries) && "some entries",
    !detail.destroyReasons && "the reasons for destroys",
    Number.isFinite(detail.destroys) && "some destroyed addresses"
  ].filter(Boolean);
  const text2 = `Shortened to fit the size limit. Left out: ${left.join(", ")}. The job summary holds more, and the \`report-markdown\` file holds everything.`;
  return { kind: "paragraph", text: [text2] };
}

// src/render/markdown-printer.ts
var ACTIVE_WORD = /@|#\d|:\/\/|www\.|\bGH-\d|\b[\da-f]{7,40}\b|:[\w+-]+:/i;
var SPECIAL = /[\\`*_[\]<>|~&#!$]/g;
function longestBacktickRun(text2) {
  return text2.includes("`") ? (text2.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0) : 0;
}
function codeSpan(text2, inTable) {
  const content = printable(text2.trim() === "" ? JSON.stringify(text2) : text2);
  const delimiter = "`".repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) ? " " : "";
  return delimiter + padding + (inTable ? escapePipes(content) : content) + padding + delimiter;
}
function escapePipes(code2) {
  return code2.replace(/(?<=\\)\|/g, asEscape).replaceAll("|", "\\|");
}
function prose(text2, inTable) {
  const tokens = text2.replace(/\s+/g, " ").match(/`[^`]+`|[^ `]+|[ `]/g) ?? [];
  return joinApart(
    tokens.map((token) => {
      if (/^`.+`$/.test(token)) return codeSpan(token.slice(1, -1), inTable);
      return ACTIVE_WORD.test(token) ? codeSpan(token, inTable) : printable(token).replace(SPECIAL, "\\$&");
    })
  );
}
function joinApart(parts) {
  return parts.filter(Boolean).map((part, index, all) => part.startsWith("`") && all[index - 1]?.endsWith("`") ? ` ${part}` : part).join("");
}
function printInline(item, inTable) {
  if (typeof item === "string") return prose(item, inTable);
  if ("code" in item) return codeSpan(item.code, inTable);
  if ("strong" in item) return `**${prose(item.strong, inTable)}**`;
  return `[${prose(item.link, inTable)}](<${encodeURI(item.url)}>)`;
}
function inlines(items, inTable = false) {
  const printed = joinApart(items.map((item) => printInline(item, inTable)));
  return printed.trim().replace(/^(\d+)([.)])/, "$1\\$2").replace(/^[-+=:]/, "\\$&");
}
function printBlock(block2) {
  switch (block2.kind) {
    case "title":
      return `### ${inlines(block2.text)}`;
    case "heading":
      return `#### ${inlines(block2.text)}`;
    case "paragraph":
      return inlines(block2.text);
    case "footer":
      return `<sub>${inlines(block2.text)}</sub>`;
    case "alert":
      return [
        `> [!${block2.level}]`,
        ...block2.items.map((item) => `> ${block2.items.length > 1 ? "- " : ""}${inlines(item)}`)
      ].join("\n");
    case "diff": {
      const content = block2.lines.map(printable).join("\n");
      const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
      return `${fence}diff
${content}
${fence}`;
    }
    case "table": {
      const row = (cells) => `| ${cells.join(" | ")} |`;
      const rows = block2.rows.map((cells) => row(cells.map((cell) => inlines(cell, true))));
      return [row(block2.header), row(block2.header.map(() => "---")), ...rows].join("\n");
    }
    case "fold":
      return `<details><summary>${block2.summary}</summary>

${printMarkdown(block2.blocks)}
</details>`;
  }
}
function printMarkdown(blocks) {
  return `${blocks.map(printBlock).join("\n\n")}
`;
}

// src/render/markdown.ts
var STEPS = [
  { noiseTable: false },
  { folds: false },
  { linesPerEntry: 40 },
  { linesPerEntry: 12 },
  { linesPerEntry: 4 },
  { linesPerEntry: 0 }
];
function renderFitted(report, frame, fits, mayFit = fits) {
  const outline = outlineOf(report);
  const render = (detail2) => printMarkdown(compose(outline, detail2, frame));
  const mostThatFits = (detailFor, total) => {
    let best;
    for (let [low, high, count] = [0, total, 0]; low <= high; count = Math.ceil((low + high) / 2)) {
      const markdown = render(detailFor(count));
      if (fits(markdown)) [best, low] = [markdown, count + 1];
      else high = count - 1;
    }
    return best;
  };
  let detail = FULL_DETAIL;
  for (const step of [void 0, ...STEPS]) {
    if (step) detail = { ...detail, ...step };
    const markdown = render(detail);
    if (fits(markdown)) return markdown;
  }
  const barest = { ...detail, entries: 0, destroyReasons: false };
  const entryCount = outline.real.length + outline.drift.length + report.plans.length;
  return mostThatFits((entries) => ({ ...detail, entries }), entryCount) ?? mostThatFits((entries) => ({ ...detail, entries, destroyReasons: false }), entryCount) ?? [render(barest)].find(mayFit) ?? mostThatFits((destroys2) => ({ ...barest, destroys: destroys2 }), outline.destroyed.length) ?? printMarkdown([
    { kind: "title", text: [headlineOf(outline).text] },
    { kind: "paragraph", text: ["Shortened to fit the size limit. The `report-markdown` file holds everything."] }
  ]);
}

// compiled:compiled:rules
var rules = JSON.parse('[{"id":"aws/parameter-apply-method","why":"AWS ignores a change of `apply_method` when the parameter keeps its value.","basis":"known","assumes":"AWS still ignores a change of the method alone.","fix":"Write the method that AWS reports.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/36419","type":["aws_db_parameter_group","aws_rds_cluster_parameter_group","aws_docdb_cluster_parameter_group","aws_neptune_parameter_group","aws_neptune_cluster_parameter_group"],"paths":{"parameter":{"keyed-by":"name"},"parameter[*].apply_method":{"pinned-by":"value"}}},{"id":"aws/maintenance-window-case","why":"AWS stores the days of a maintenance window in lower case.","basis":"proven","fix":"Write the window in lower case.","link":"https://github.com/hashicorp/terraform/issues/2719","type":"aws_*","paths":{"maintenance_window|preferred_maintenance_window":"case"}},{"id":"aws/engine-version-prefix","why":"The configured version is the start of the running one, which automatic minor upgrades moved on.","basis":"known","assumes":"RDS keeps the running version when it is given its prefix.","fix":"Upgrade the provider, and pin only the major version.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/49496","type":"aws_db_instance","when":{"auto_minor_version_upgrade":{"is":"true"},"engine":{"is-not":["mysql","mariadb"]}},"paths":{"engine_version":"version-prefix"}},{"id":"aws/dotted-version-prefix","why":"The configured major version is that of the running one, which automatic minor upgrades moved on.","basis":"known","assumes":"RDS keeps the running version when it is given its prefix.","fix":"Upgrade the provider, and pin only the major version.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/49496","type":"aws_db_instance","when":{"auto_minor_version_upgrade":{"is":"true"},"engine_version":{"is":"*.*"}},"paths":{"engine_version":"version-prefix"}},{"id":"aws/disabled-ttl","why":"The name of the attribute means nothing while time to live is off.","basis":"proven","fix":"Leave `attribute_name` out, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/37991","type":"aws_dynamodb_table","paths":{"ttl":{"disabled":{"enabled":false}}},"notice":{"text":"DynamoDB refuses to switch off a time to live that is already off, so this apply may fail. Leave `attribute_name` out."}},{"id":"aws/table-indexes","why":"The provider reprints every index of the set. These are unchanged.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/37011","type":"aws_dynamodb_table","paths":{"global_secondary_index|local_secondary_index|attribute":{"keyed-by":"name"},"global_secondary_index[*].range_key|non_key_attributes":"empty","global_secondary_index[*].read_capacity|write_capacity":{"default":0}}},{"id":"aws/terraform-only-arguments","why":"AWS does not store this argument, so after an import it goes from null to its default.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/7859","type":"aws_*","except":["aws_cloudfront_*function","aws_fsx_lustre_file_system","aws_paymentcryptography_key"],"paths":{"force_destroy|force_delete|force_delete_warm_pool|force_detach_policies|force_overwrite_replica_secret|skip_destroy|skip_final_snapshot|apply_immediately|revoke_rules_on_delete|bypass_policy_lockout_safety_check|wait_for_steady_state|retain_on_delete|skip_final_backup|force_update_version|publish":{"default":false},"user_data_replace_on_change|get_password_data|ignore_failed_scaling_activities|endpoint_auto_confirms":{"default":false},"confirmation_timeout_in_minutes":{"default":1},"recovery_window_in_days|deletion_window_in_days":{"default":30},"wait_for_deployment|delete_automated_backups":{"default":true},"wait_for_capacity_timeout":{"default":"10m"},"wait_for_ready_timeout":{"default":"20m"}}},{"id":"aws/empty-event-pattern","why":"An empty pattern and no pattern are the same.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/45483","type":"aws_notifications_event_rule","paths":{"event_pattern":"empty"}},{"id":"aws/cloudfront-origins","why":"The origins are the same. A disabled shield and an empty S3 block equal no block.","basis":"proven","fix":"Leave the disabled or empty block out.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/33464","type":"aws_cloudfront_distribution","paths":{"origin":{"keyed-by":"origin_id"},"origin[*].**.*":"empty","origin[*].origin_shield":{"disabled":{"enabled":false}},"origin[*].s3_origin_config":{"without":{}},"origin[*].response_completion_timeout":"computed"}},{"id":"aws/bucket-encryption-defaults","why":"S3 reports `NONE` where no encryption type is blocked, and false where the bucket key is unset.","basis":"proven","fix":"Upgrade to provider 6.40, or set `blocked_encryption_types`.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287","type":"aws_s3_bucket_server_side_encryption_configuration","paths":{"rule[*].blocked_encryption_types":[{"without":"NONE"},"empty"],"rule[*].bucket_key_enabled":{"default":false}}},{"id":"aws/cognito-saml-details","why":"Cognito adds these keys by itself, from the SAML metadata.","basis":"known","assumes":"the configuration never set them.","fix":"Add the keys to `ignore_changes`.","link":"https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135","type":"aws_cognito_identity_provider","paths":{"provider_details.ActiveEncryptionCertificate|SLORedirectBindingURI|SSORedirectBindingURI":"server-added"}},{"id":"aws/cognito-social-details","why":"Cognito fills in the endpoints of a social identity provider by itself.","basis":"known","assumes":"the configuration never set them.","fix":"Add the keys to `ignore_changes`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/4831","type":"aws_cognito_identity_provider","when":{"provider_type":{"is":["Google","Facebook","LoginWithAmazon","SignInWithApple"]}},"paths":{"provider_details.attributes_url|attributes_url_add_attributes|authorize_url|oidc_issuer|token_request_method|token_url":"server-added"}},{"id":"aws/cognito-empty-constraints","why":"Constraints with no bounds are the same as none.","basis":"proven","fix":"Upgrade the provider, or write the bounds.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/32445","type":"aws_cognito_user_pool","paths":{"schema":{"keyed-by":"name"},"schema[*].string_attribute_constraints|number_attribute_constraints":{"without":{}},"schema[*].mutable|required|developer_only_attribute":{"default":false}}},{"id":"aws/state-machine-definition","why":"The definition is the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`, and apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/29163","type":"aws_sfn_state_machine","when":{"publish":{"is-not":"true"}},"paths":{"definition":"json","revision_id":"computed"}},{"id":"aws/json-arguments","why":"AWS parses this argument as JSON, and it is the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/5729","type":["aws_cloudwatch_dashboard","aws_cloudwatch_event_target","aws_eks_addon","aws_dms_replication_task","aws_dms_replication_config","aws_sns_topic","aws_sns_topic_subscription","aws_sqs_queue","aws_sqs_queue_redrive_allow_policy"],"paths":{"dashboard_body|input|configuration_values|table_mappings|replication_task_settings|replication_settings|delivery_policy|redrive_allow_policy":"json"}},{"id":"aws/event-pattern","why":"The pattern has the same alternatives, in another order.","basis":"proven","fix":"Use `jsonencode()` and `sort()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/298","type":["aws_cloudwatch_event_rule","aws_cloudwatch_event_archive","aws_notifications_event_rule","aws_sns_topic_subscription","aws_lambda_event_source_mapping","aws_pipes_pipe"],"paths":{"event_pattern|filter_policy":"event-pattern","**.filter_criteria[*].filter[*].pattern":"event-pattern"}},{"id":"aws/input-template","why":"The template differs only in the space between its tokens.","basis":"proven","fix":"Write the template as a heredoc, as AWS stores it.","link":"https://github.com/aws-samples/aws2tf/issues/106","type":"aws_cloudwatch_event_target","paths":{"input_transformer[*].input_template":"json-template"}},{"id":"aws/addon-final-newline","why":"The YAML differs only by its last line break.","basis":"proven","fix":"Wrap the heredoc in `chomp()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/39391","type":"aws_eks_addon","paths":{"configuration_values":"final-newline"}},{"id":"aws/ssm-document","why":"The content is the same JSON, written differently.","basis":"known","assumes":"only an association or a maintenance window task in this state could pin the document\'s version or hash.","fix":"Use `jsonencode()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/25340","type":"aws_ssm_document","when":{"document_format":{"is":"JSON"},"name":[{"version-not-pinned-by":{"type":"aws_ssm_association","by":"name","gives":["document_version"]}},{"version-not-pinned-by":{"type":"aws_ssm_maintenance_window_task","by":"task_arn","gives":["task_invocation_parameters[0].run_command_parameters[0].document_version","task_invocation_parameters[0].run_command_parameters[0].document_hash","task_invocation_parameters[0].automation_parameters[0].document_version"]}}]},"paths":{"content":"json","default_version|document_version|latest_version|hash|parameter":"computed"}},{"id":"aws/pipeline-variables","why":"The variables are the same JSON, written differently.","basis":"proven","fix":"Use `jsonencode()`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/37201","type":"aws_codepipeline","paths":{"stage[*].action[*].configuration.EnvironmentVariables":"json"}},{"id":"aws/redrive-policy","why":"The redrive policy is the same; SQS returns the count as a number.","basis":"proven","fix":"Pass `maxReceiveCount` through `tonumber()`.","link":"https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63","type":["aws_sqs_queue","aws_sqs_queue_redrive_policy","aws_sns_topic_subscription"],"paths":{"redrive_policy":"json","redrive_policy.maxReceiveCount":"decimal"}},{"id":"aws/bookkeeping","why":"A clock or a size that moves by itself.","basis":"known","assumes":"no setting is behind it.","fix":"None; `ignore_changes` does not hide drift.","link":"https://github.com/hashicorp/terraform/issues/30509","type":["aws_db_instance","aws_efs_file_system"],"paths":{"latest_restorable_time|size_in_bytes":"bookkeeping"}},{"id":"aws/new-attributes","why":"A newer provider fills an attribute that the state lacked with a zero value, or with part of the ARN.","basis":"known","assumes":"null meant that the old provider did not know the attribute.","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/28803","type":"aws_*","outside":["reserved_concurrent_executions"],"paths":{"*":"zero-filled","region|arn_without_revision":{"part-of":"arn"}}},{"id":"aws/all-protocol-ports","why":"A rule for all protocols has no ports. AWS drops the ones it was given.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/6423","type":"aws_security_group_rule","in":"drift","when":{"protocol":{"is":["-1","all"]}},"paths":{"from_port|to_port":{"to":0}}},{"id":"aws/cors-max-age","why":"The first refresh after a create stores 0 for a cache time that was never set.","basis":"known","assumes":"nobody set the time to 0, which the provider cannot tell from no time.","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/29119","type":"aws_s3_bucket_cors_configuration","in":"drift","paths":{"cors_rule[*].max_age_seconds":"zero-filled"}},{"id":"aws/prefix-list-version","why":"The version counts edits of the entries, which are judged by themselves.","basis":"known","assumes":"an edit that was undone again does not matter.","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/30509","type":"aws_ec2_managed_prefix_list","paths":{"version":"bookkeeping"}},{"id":"aws/container-definitions","why":"The containers are the same. ECS fills in defaults and sorts what has names.","basis":"proven","fix":"Upgrade the provider, or spell the defaults out and sort by name.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/3035","type":"aws_ecs_task_definition","replacement":"attribute","paths":{"container_definitions":["json",{"keyed-by":"name"}],"container_definitions[*].environment|secrets":["empty",{"keyed-by":"name"}],"container_definitions[*].mountPoints|volumesFrom|portMappings|systemControls|ulimits|links|dependsOn|dockerLabels|extraHosts|dnsServers|dnsSearchDomains|dockerSecurityOptions|environmentFiles":"empty","container_definitions[*].cpu":{"default":0},"container_definitions[*].essential":{"default":true},"container_definitions[*].portMappings[*].protocol":{"default":"tcp"},"container_definitions[*].portMappings[*].hostPort":{"default":0},"container_definitions[*].healthCheck.interval":{"default":30},"container_definitions[*].healthCheck.retries":{"default":3},"container_definitions[*].healthCheck.timeout":{"default":5},"container_definitions[*].logConfiguration.secretOptions":"empty","container_definitions[*].*":"null-as-absent"}},{"id":"aws/container-host-port","why":"In `awsvpc` mode, a missing host port is the container\'s port.","basis":"proven","fix":"Write `hostPort`, or upgrade the provider.","link":"https://github.com/pulumi/pulumi-aws/issues/1985","type":"aws_ecs_task_definition","when":{"network_mode":{"is":"awsvpc"}},"replacement":"attribute","paths":{"container_definitions":"json","container_definitions[*].portMappings[*].hostPort":{"default-from":"containerPort"}}},{"id":"aws/task-definition-arn","why":"The ARN and `family:revision` name the same task definition.","basis":"proven","fix":"Pass the task definition\'s `arn`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/42731","type":["aws_ecs_service","aws_ecs_task_set"],"when":{"force_new_deployment":{"is-not":"true"}},"paths":{"task_definition":{"arn-or-id":"task-definition/"}}},{"id":"aws/lambda-blanks","why":"Null and an empty value are the same setting.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/443","type":"aws_lambda_function","paths":{"description|code_signing_config_arn|kms_key_arn|source_kms_key_arn|image_uri|layers|signing_job_arn|signing_profile_version_arn":"empty"}},{"id":"aws/lambda-empty-block","why":"A block with nothing in it is the same as no block.","basis":"proven","fix":"Emit the block only when it has content.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/43763","type":"aws_lambda_function","when":{"publish":{"is-not":"true"}},"paths":{"environment|vpc_config":{"without":{}}}},{"id":"aws/lambda-computed","why":"Lambda computes these anew on any update.","basis":"proven","fix":"They go with the noise beside them.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","paths":{"last_modified|version|qualified_arn|qualified_invoke_arn|code_sha256|source_code_size":"computed"}},{"id":"aws/lambda-empty-archive","why":"The new hash is that of an empty file, and the package\'s name, which holds its digest, is unchanged.","basis":"known","assumes":"the digest in the file name changes whenever the code does.","fix":"Give each module instance its own `output_path`, or plan with `-parallelism=1`.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","in":"changes","when":{"filename":["unchanged","holds-digest"]},"paths":{"source_code_hash":{"to":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="}},"notice":{"on":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=","text":"`source_code_hash` flips to or from the SHA-256 of an empty file. Module instances that write the same zip race, and one hashes it while it is empty. Give each its own `output_path`, or plan with `-parallelism=1`."}},{"id":"aws/lambda-restored-hash","why":"The hash goes from that of an empty file back to the code that is deployed.","basis":"proven","fix":"Give each module instance its own `output_path`, or plan with `-parallelism=1`.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_function","when":{"source_code_hash":{"becomes":"code_sha256"}},"paths":{"source_code_hash":{"from":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="}}},{"id":"aws/lambda-permission","why":"The permission only moves to a new version of a function whose update is noise.","basis":"known","assumes":"`qualifier` is the function\'s version, unchanged. The `.tf` source, where it is read, confirms that.","fix":"Get rid of the function\'s noise, or grant the permission on an alias.","link":"https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333","type":"aws_lambda_permission","replacement":"resource","paths":{"qualifier":{"follows":{"type":"aws_lambda_function","attribute":"version","join":{"function_name|arn":"function_name"}}},"id|statement_id|statement_id_prefix":"computed"}},{"id":"aws/lambda-module-archive","why":"The Lambda module rebuilds its package on every fresh runner. The package\'s name, which holds its digest, is unchanged.","basis":"known","assumes":"this is terraform-aws-modules/lambda, whose provisioner only builds that package.","fix":"Set `trigger_on_package_timestamp = false` on the module.","link":"https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/521","type":"null_resource","name":"archive","when":{"triggers.filename":["unchanged","holds-digest"]},"replacement":"resource","paths":{"triggers.timestamp":"rotates","id":"computed"}},{"id":"aws/empty-security-group-id","why":"An empty string in a list of security groups names no group.","basis":"known","assumes":"the provider drops the empty id before it calls AWS.","fix":"Pass the list through `compact()`.","link":"https://github.com/hashicorp/terraform/pull/2311","type":"aws_*","paths":{"vpc_security_group_ids|security_group_ids|security_groups":[{"without":""},"unordered"]}},{"id":"aws/security-group-grouping","why":"The blocks expand to the same rules, one for each source.","basis":"proven","fix":"Use one rule resource for each source.","link":"https://github.com/hashicorp/terraform/issues/5025","type":["aws_security_group","aws_default_security_group"],"paths":{"ingress|egress":["security-group-rules","set"]}},{"id":"aws/acl-protocol","why":"AWS stores a protocol by its number.","basis":"proven","fix":"Write the protocol\'s number.","link":"https://github.com/hashicorp/terraform/issues/13012","type":["aws_network_acl","aws_default_network_acl","aws_network_acl_rule"],"replacement":"attribute","paths":{"protocol":["case",{"aliases":{"all":"-1","icmp":"1","tcp":"6","udp":"17","icmpv6":"58"}}],"ingress|egress":{"keyed-by":"rule_no"},"ingress|egress[*].protocol":["case",{"aliases":{"all":"-1","icmp":"1","tcp":"6","udp":"17","icmpv6":"58"}}],"ingress|egress[*].icmp_code|icmp_type":{"default":0}}},{"id":"aws/nat-as-gateway","why":"A NAT gateway\'s id in `gateway_id` is the same route.","basis":"proven","fix":"Use `nat_gateway_id`.","link":"https://github.com/hashicorp/terraform/issues/17696","type":["aws_route_table","aws_default_route_table"],"paths":{"route":["unordered",{"keyed-by":["cidr_block","ipv6_cidr_block","destination_prefix_list_id"]}],"route[*]":{"belongs-in":{"prefix":"nat-","from":"gateway_id","to":"nat_gateway_id"}},"route[*].*":"empty"}},{"id":"aws/route-nat-as-gateway","why":"The route keeps its NAT gateway, whose id the configuration has in `gateway_id`.","basis":"proven","fix":"Use `nat_gateway_id`.","link":"https://github.com/hashicorp/terraform/issues/17696","type":"aws_route","in":"changes","when":{"gateway_id":{"becomes":"nat_gateway_id"}},"paths":{"gateway_id":{"from":""},"nat_gateway_id":"server-added"}},{"id":"aws/forward-spelling","why":"The action routes the same way. One target group has two spellings, and disabled stickiness has no duration.","basis":"proven","fix":"Use `target_group_arn` for one group.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/40916","type":["aws_lb_listener_rule","aws_lb_listener","aws_alb_listener_rule","aws_alb_listener"],"paths":{"action|default_action[*]":"forward-action","action|default_action[*].forward[*].stickiness":{"disabled":{"enabled":false}}}},{"id":"aws/record-host-names","why":"Host names in DNS ignore case and a final dot.","basis":"proven","fix":"Write the form that Route 53 returns.","link":"https://github.com/cloud-gov/terraform-provision/pull/2066","type":"aws_route53_record","when":{"type":{"is":["CNAME","NS","MX","PTR","SRV"]}},"paths":{"records":"unordered","records[*]":"dns-name"}},{"id":"aws/record-ipv6","why":"Both spell the same IPv6 address.","basis":"proven","fix":"Write the form that Route 53 returns.","link":"https://github.com/cloud-gov/terraform-provision/pull/2066","type":"aws_route53_record","when":{"type":{"is":"AAAA"}},"paths":{"records":"unordered","records[*]":"ipv6"}},{"id":"aws/alias-name","why":"The alias target is the same host name.","basis":"proven","fix":"Pass the name through `lower()`, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/10843","type":"aws_route53_record","paths":{"alias[*].name":"dns-name"}},{"id":"aws/waf-rules","why":"The provider reprints every rule of the set, and country codes have no order. Priority decides.","basis":"proven","fix":"Upgrade the provider, and sort the codes.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/45858","type":["aws_wafv2_web_acl","aws_wafv2_rule_group"],"paths":{"rule":{"keyed-by":"name"},"rule[*].**.country_codes":"unordered"}},{"id":"aws/iam-policy","why":"The policy means the same. AWS returns policies reordered and respelled.","basis":"proven","fix":"Upgrade the provider, and write principals as ARNs.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/11801","type":"aws_*","except":["aws_ecr_lifecycle_policy","aws_opensearchserverless_*","aws_sns_topic_data_protection_policy","aws_cloudwatch_log_account_policy","aws_cloudwatch_log_data_protection_policy","aws_cloudwatch_log_index_policy","aws_networkmanager_*","aws_verifiedaccess_*"],"paths":{"policy|assume_role_policy|access_policy|access_policies|policy_document|resource_policy|repository_policy|session_policy|delivery_destination_policy":"iam-policy","inline_policy|details|s3_access_point[*].policy":"iam-policy"}},{"id":"aws/sso-inline-policy","why":"The policy means the same. AWS returns policies reordered and respelled.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/11801","type":"aws_ssoadmin_permission_set_inline_policy","paths":{"inline_policy":"iam-policy"}},{"id":"aws/deferred-policy","why":"The policy is unknown only because its document is read late. The document renders to the policy that is in place.","basis":"proven","fix":"Remove the `depends_on` from the module or the document.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/29393","type":"aws_*","paths":{"policy|assume_role_policy|access_policy|access_policies|policy_document|resource_policy|repository_policy|session_policy|delivery_destination_policy":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]},"inline_policy|details|s3_access_point[*].policy":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]}}},{"id":"aws/deferred-policy-elsewhere","why":"The value is unknown only because its policy document is read late. The document renders to the same policy.","basis":"proven","fix":"Remove the `depends_on` from the module or the document.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38893","type":["aws_ssoadmin_permission_set_inline_policy","output"],"paths":{"inline_policy|value":{"late-policy":["aws_iam_policy_document.json","aws_iam_policy_document.minified_json"]}}},{"id":"aws/api-policy-shorthand","why":"API Gateway expands `execute-api:/\u2026` to the ARN of the API itself.","basis":"proven","fix":"Build the resource from the API\'s `execution_arn`, in a separate policy resource.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/5549","type":["aws_api_gateway_rest_api_policy","aws_api_gateway_rest_api"],"paths":{"policy":"iam-policy","policy.Statement[*].Resource|NotResource[*]":{"own-api":"id"}}},{"id":"aws/autoscaling-siblings","why":"An Auto Scaling group reports the target groups and tags that separate resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/14540","type":"aws_autoscaling_group","in":"drift","paths":{"target_group_arns":["unordered",{"mirrors":[{"type":"aws_autoscaling_attachment","join":{"autoscaling_group_name":"name"},"member":"lb_target_group_arn"}]}],"tag":[{"keyed-by":"key"},{"mirrors":[{"type":"aws_autoscaling_group_tag","join":{"autoscaling_group_name":"name"},"member":"tag"}]}]}},{"id":"aws/target-group-listeners","why":"A target group reports the load balancer whose listener or rule forwards to it.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_lb_target_group","aws_alb_target_group"],"in":"drift","paths":{"load_balancer_arns":"unordered","load_balancer_arns[*]":"forwards-here"}},{"id":"aws/address-siblings","why":"An Elastic IP reports the NAT gateway or the association that uses it.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/pull/4675","type":"aws_eip","in":"drift","paths":{"association_id":{"mirrors":[{"type":"aws_nat_gateway","join":{"allocation_id":"id"},"member":"association_id"},{"type":"aws_eip_association","join":{"allocation_id":"id"},"member":"id"}]},"network_interface":{"mirrors":[{"type":"aws_nat_gateway","join":{"allocation_id":"id"},"member":"network_interface_id"},{"type":"aws_eip_association","join":{"allocation_id":"id"},"member":"network_interface_id"}]},"private_ip":{"mirrors":[{"type":"aws_nat_gateway","join":{"allocation_id":"id"},"member":"private_ip"},{"type":"aws_eip_association","join":{"allocation_id":"id"},"member":"private_ip_address"}]},"instance":{"mirrors":[{"type":"aws_eip_association","join":{"allocation_id":"id"},"member":"instance_id"}]},"private_dns":{"named-after":"private_ip"}}},{"id":"aws/instance-siblings","why":"An instance reports the volumes and the Elastic IP that separate resources attach to it.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/68","type":"aws_instance","in":"drift","paths":{"ebs_block_device":[{"keyed-by":"device_name"},{"mirrors":[{"type":"aws_volume_attachment","join":{"instance_id":"id"},"fields":{"volume_size":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"size"},"volume_type":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"type"},"iops":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"iops"},"throughput":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"throughput"},"encrypted":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"encrypted"},"kms_key_id":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"kms_key_id"},"snapshot_id":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"snapshot_id"},"tags":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"tags"},"tags_all":{"type":"aws_ebs_volume","join":{"id":"volume_id"},"member":"tags_all"}}}]}],"public_ip":{"mirrors":[{"type":"aws_eip_association","join":{"instance_id":"id"},"member":"public_ip"},{"type":"aws_eip","join":{"instance":"id"},"member":"public_ip"}]},"public_dns":{"named-after":"public_ip"}}},{"id":"aws/interface-siblings","why":"A network interface reports the instance and the groups that its attachment resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_network_interface","in":"drift","paths":{"attachment":[{"keyed-by":"attachment_id"},{"mirrors":[{"type":"aws_network_interface_attachment","join":{"network_interface_id":"id"},"fields":{"instance":"instance_id"}}]}],"security_groups":["unordered",{"mirrors":[{"type":"aws_network_interface_sg_attachment","join":{"network_interface_id":"id"},"member":"security_group_id"}]}]}},{"id":"aws/security-group-siblings","why":"A security group reports the rules that its rule resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/29121","type":["aws_security_group","aws_default_security_group"],"in":"drift","paths":{"ingress":{"mirrors":[{"type":"aws_security_group_rule","where":{"type":"ingress"},"join":{"security_group_id":"id"},"fields":{"security_groups":"source_security_group_id"}},{"type":"aws_vpc_security_group_ingress_rule","join":{"security_group_id":"id"},"fields":{"protocol":"ip_protocol","cidr_blocks":"cidr_ipv4","ipv6_cidr_blocks":"cidr_ipv6","prefix_list_ids":"prefix_list_id","security_groups":"referenced_security_group_id"}}]},"egress":{"mirrors":[{"type":"aws_security_group_rule","where":{"type":"egress"},"join":{"security_group_id":"id"},"fields":{"security_groups":"source_security_group_id"}},{"type":"aws_vpc_security_group_egress_rule","join":{"security_group_id":"id"},"fields":{"protocol":"ip_protocol","cidr_blocks":"cidr_ipv4","ipv6_cidr_blocks":"cidr_ipv6","prefix_list_ids":"prefix_list_id","security_groups":"referenced_security_group_id"}}]}}},{"id":"aws/route-table-siblings","why":"A route table reports the routes that its route resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_route_table","aws_default_route_table"],"in":"drift","paths":{"route":[{"keyed-by":["cidr_block","ipv6_cidr_block","destination_prefix_list_id"]},{"mirrors":[{"type":"aws_route","join":{"route_table_id":"id"},"fields":{"cidr_block":"destination_cidr_block","ipv6_cidr_block":"destination_ipv6_cidr_block"}}]}],"propagating_vgws":["unordered",{"mirrors":[{"type":"aws_vpn_gateway_route_propagation","join":{"route_table_id":"id"},"member":"vpn_gateway_id"}]}]}},{"id":"aws/network-acl-siblings","why":"A network ACL reports the rules and subnets that its sibling resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_network_acl","aws_default_network_acl"],"in":"drift","paths":{"ingress|egress":{"keyed-by":"rule_no"},"ingress":{"mirrors":[{"type":"aws_network_acl_rule","where":{"egress":false},"join":{"network_acl_id":"id"},"fields":{"action":"rule_action","rule_no":"rule_number"}}]},"egress":{"mirrors":[{"type":"aws_network_acl_rule","where":{"egress":true},"join":{"network_acl_id":"id"},"fields":{"action":"rule_action","rule_no":"rule_number"}}]},"subnet_ids":["unordered",{"mirrors":[{"type":"aws_network_acl_association","join":{"network_acl_id":"id"},"member":"subnet_id"}]}]}},{"id":"aws/vpc-siblings","why":"A VPC reports the DHCP options and the main route table that its association resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_vpc","aws_default_vpc"],"in":"drift","paths":{"dhcp_options_id":{"mirrors":[{"type":"aws_vpc_dhcp_options_association","join":{"vpc_id":"id"},"member":"dhcp_options_id"}]},"main_route_table_id|default_route_table_id":{"mirrors":[{"type":"aws_main_route_table_association","join":{"vpc_id":"id"},"member":"route_table_id"}]}}},{"id":"aws/gateway-siblings","why":"A gateway reports the VPC that its attachment resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":["aws_internet_gateway","aws_vpn_gateway"],"in":"drift","paths":{"vpc_id":{"mirrors":[{"type":"aws_internet_gateway_attachment","join":{"internet_gateway_id":"id"},"member":"vpc_id"},{"type":"aws_vpn_gateway_attachment","join":{"vpn_gateway_id":"id"},"member":"vpc_id"}]}}},{"id":"aws/peering-accepted","why":"A peering connection reports that its accepter resource accepted it.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_vpc_peering_connection","in":"drift","when":{"accept_status":{"is":["pending-acceptance","provisioning","active"]}},"paths":{"accept_status":{"mirrors":[{"type":"aws_vpc_peering_connection_accepter","join":{"vpc_peering_connection_id":"id"},"member":"accept_status"}]}}},{"id":"aws/endpoint-siblings","why":"A VPC endpoint reports the route tables, subnets and groups that its association resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_vpc_endpoint","in":"drift","paths":{"route_table_ids":["unordered",{"mirrors":[{"type":"aws_vpc_endpoint_route_table_association","join":{"vpc_endpoint_id":"id"},"member":"route_table_id"}]}],"subnet_ids":["unordered",{"mirrors":[{"type":"aws_vpc_endpoint_subnet_association","join":{"vpc_endpoint_id":"id"},"member":"subnet_id"}]}],"security_group_ids":["unordered",{"mirrors":[{"type":"aws_vpc_endpoint_security_group_association","join":{"vpc_endpoint_id":"id"},"member":"security_group_id"}]}]}},{"id":"aws/prefix-list-siblings","why":"A prefix list reports the entries that its entry resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_ec2_managed_prefix_list","in":"drift","paths":{"entry":[{"keyed-by":"cidr"},{"mirrors":[{"type":"aws_ec2_managed_prefix_list_entry","join":{"prefix_list_id":"id"}}]}]}},{"id":"aws/zone-siblings","why":"A private zone reports the VPCs that its association resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_route53_zone","in":"drift","paths":{"vpc":[{"keyed-by":"vpc_id"},{"mirrors":[{"type":"aws_route53_zone_association","join":{"zone_id":"zone_id"}}]}]}},{"id":"aws/bucket-siblings","why":"A bucket reports the settings that its `aws_s3_bucket_*` resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"versioning":{"mirrors":[{"type":"aws_s3_bucket_versioning","join":{"bucket":"bucket"},"member":"versioning_configuration","fields":{"enabled":"status"}}]},"versioning|lifecycle_rule[*].enabled|mfa_delete":{"aliases":{"Enabled":true,"Suspended":false,"Disabled":false}},"server_side_encryption_configuration":{"mirrors":[{"type":"aws_s3_bucket_server_side_encryption_configuration","join":{"bucket":"bucket"}}]},"logging":{"mirrors":[{"type":"aws_s3_bucket_logging","join":{"bucket":"bucket"}}]},"cors_rule":{"mirrors":[{"type":"aws_s3_bucket_cors_configuration","join":{"bucket":"bucket"},"member":"cors_rule"}]},"cors_rule[*].allowed_*|expose_headers":"unordered","lifecycle_rule":{"mirrors":[{"type":"aws_s3_bucket_lifecycle_configuration","join":{"bucket":"bucket"},"member":"rule","fields":{"enabled":"status","prefix":"filter[0].prefix","days":"noncurrent_days","abort_incomplete_multipart_upload_days":"abort_incomplete_multipart_upload[0].days_after_initiation"}}]},"acceleration_status":{"mirrors":[{"type":"aws_s3_bucket_accelerate_configuration","join":{"bucket":"bucket"},"member":"status"}]},"request_payer":{"mirrors":[{"type":"aws_s3_bucket_request_payment_configuration","join":{"bucket":"bucket"},"member":"payer"}]}}},{"id":"aws/bucket-website","why":"A bucket reports the website that its website resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"website":{"mirrors":[{"type":"aws_s3_bucket_website_configuration","join":{"bucket":"bucket"},"fields":{"index_document":"index_document[0].suffix","error_document":"error_document[0].key"}}]},"website[*].redirect_all_requests_to":"redirect-url","website_domain":{"mirrors":[{"type":"aws_s3_bucket_website_configuration","join":{"bucket":"bucket"},"member":"website_domain"}]},"website_endpoint":{"mirrors":[{"type":"aws_s3_bucket_website_configuration","join":{"bucket":"bucket"},"member":"website_endpoint"}]}}},{"id":"aws/bucket-grants","why":"A bucket reports the grants that its ACL resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"grant":[{"one-per":"permissions"},"unordered",{"mirrors":[{"type":"aws_s3_bucket_acl","join":{"bucket":"bucket"},"member":"access_control_policy[0].grant","fields":{"id":"grantee[0].id","type":"grantee[0].type","uri":"grantee[0].uri","permissions":"permission"}}]}]}},{"id":"aws/bucket-replication","why":"A bucket reports the rules that its replication resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"replication_configuration":[{"one-per":"rules"},{"keyed-by":"id"},{"mirrors":[{"type":"aws_s3_bucket_replication_configuration","join":{"bucket":"bucket"},"member":"rule","fields":{"role":{"type":"aws_s3_bucket_replication_configuration","join":{"bucket":"bucket"},"member":"role"},"delete_marker_replication_status":"delete_marker_replication[0].status","account_id":"account","replica_kms_key_id":"encryption_configuration[0].replica_kms_key_id","enabled":"status","prefix":"and[0].prefix","tags":"and[0].tags"}}]}],"replication_configuration[*].delete_marker_replication_status":{"aliases":{"Disabled":""}},"replication_configuration[*].source_selection_criteria[*].sse_kms_encrypted_objects[*].enabled":{"aliases":{"Enabled":true,"Disabled":false}}}},{"id":"aws/bucket-object-lock","why":"A bucket reports the retention that its object lock resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171","type":"aws_s3_bucket","in":"drift","paths":{"object_lock_configuration":{"mirrors":[{"type":"aws_s3_bucket_object_lock_configuration","join":{"bucket":"bucket"}}]},"object_lock_enabled":[{"aliases":{"Enabled":true}},{"mirrors":[{"type":"aws_s3_bucket_object_lock_configuration","join":{"bucket":"bucket"},"member":"object_lock_enabled"}]}]}},{"id":"aws/role-siblings","why":"A role reports the policies that its attachment and policy resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/20984","type":"aws_iam_role","in":"drift","paths":{"managed_policy_arns":["unordered",{"mirrors":[{"type":"aws_iam_role_policy_attachment","join":{"role":"name"},"member":"policy_arn"},{"type":"aws_iam_policy_attachment","join":{"roles":"name"},"member":"policy_arn"}]}],"inline_policy":[{"keyed-by":"name"},{"without":{}},{"mirrors":[{"type":"aws_iam_role_policy","join":{"role":"name"}}]}]}},{"id":"aws/attachment-count","why":"The count equals the attachments of this policy in the state.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/30509","type":"aws_iam_policy","in":"drift","paths":{"attachment_count":{"counts":[{"type":"aws_iam_role_policy_attachment","join":{"policy_arn":"arn"},"member":"role"},{"type":"aws_iam_user_policy_attachment","join":{"policy_arn":"arn"},"member":"user"},{"type":"aws_iam_group_policy_attachment","join":{"policy_arn":"arn"},"member":"group"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"roles"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"users"},{"type":"aws_iam_policy_attachment","join":{"policy_arn":"arn"},"member":"groups"}]}}},{"id":"aws/mount-target-count","why":"The count equals the mount targets of this file system in the state.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/terraform-aws-modules/terraform-aws-efs/issues/17","type":"aws_efs_file_system","in":"drift","paths":{"number_of_mount_targets":{"counts":[{"type":"aws_efs_mount_target","join":{"file_system_id":"id"},"member":"id"}]}}},{"id":"aws/resource-policy-siblings","why":"The resource reports the policy that its separate policy resource manages.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/trussworks/terraform-aws-logs/pull/270","type":["aws_s3_bucket","aws_sqs_queue","aws_sns_topic","aws_kms_key","aws_secretsmanager_secret","aws_vpc_endpoint","aws_api_gateway_rest_api"],"in":"drift","paths":{"policy":{"mirrors":[{"type":"aws_s3_bucket_policy","join":{"bucket":"bucket"},"member":"policy"},{"type":"aws_sqs_queue_policy","join":{"queue_url":"url"},"member":"policy"},{"type":"aws_sns_topic_policy","join":{"arn":"arn"},"member":"policy"},{"type":"aws_kms_key_policy","join":{"key_id":"key_id"},"member":"policy"},{"type":"aws_secretsmanager_secret_policy","join":{"secret_arn":"arn"},"member":"policy"},{"type":"aws_vpc_endpoint_policy","join":{"vpc_endpoint_id":"id"},"member":"policy"},{"type":"aws_api_gateway_rest_api_policy","join":{"rest_api_id":"id"},"member":"policy"}]}}},{"id":"aws/queue-siblings","why":"A queue reports the redrive policies that separate resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/trussworks/terraform-aws-logs/pull/270","type":"aws_sqs_queue","in":"drift","paths":{"redrive_policy":["json",{"mirrors":[{"type":"aws_sqs_queue_redrive_policy","join":{"queue_url":"url"},"member":"redrive_policy"}]}],"redrive_allow_policy":["json",{"mirrors":[{"type":"aws_sqs_queue_redrive_allow_policy","join":{"queue_url":"url"},"member":"redrive_allow_policy"}]}]}},{"id":"aws/tag-siblings","why":"The resource reports the tags that separate tag resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/11606","type":"aws_*","in":"drift","paths":{"tags|tags_all.*":{"mirrors-entry":[{"type":"aws_ec2_tag","join":{"resource_id":"id"}},{"type":"aws_dynamodb_tag","join":{"resource_arn":"arn"}}]}}},{"id":"aws/budget-amount","why":"Both spell the same amount.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/10692","type":"aws_budgets_budget","paths":{"limit_amount":"decimal","planned_limit[*].amount":"decimal"}},{"id":"aws/thumbprint-order","why":"The order of thumbprints means nothing.","basis":"proven","fix":"Pass the list through `sort()`, or leave it out.","link":"https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407","type":"aws_iam_openid_connect_provider","paths":{"thumbprint_list|client_id_list":"unordered"}},{"id":"aws/beanstalk-lists","why":"Beanstalk returns its lists of subnets and security groups in any order.","basis":"proven","fix":"Write `join(\\",\\", sort(\u2026))` and `resource = \\"\\"`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/1471","type":["aws_elastic_beanstalk_environment","aws_elastic_beanstalk_configuration_template"],"paths":{"setting|all_settings":["unordered",{"keyed-by":["namespace","name"]}],"setting|all_settings[*].resource":"empty","setting|all_settings[name=Subnets|ELBSubnets|DBSubnets|SecurityGroups,namespace=aws:ec2:vpc|aws:autoscaling:launchconfiguration|aws:elb:loadbalancer|aws:elbv2:loadbalancer].value":"comma-list"}},{"id":"aws/kms-key-arn","why":"The id and the ARN name the same key.","basis":"proven","fix":"Write the form that AWS returns.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/31297","type":"aws_*","outside":["tags","tags_all","variables","environment_variables"],"paths":{"**.key_id|target_key_id|*kms_key_id|kms_master_key_id|kms_key_identifier":{"arn-or-id":"key/"}}},{"id":"aws/key-policy-key","why":"The id and the ARN name the same key, which the plan holds.","basis":"proven","fix":"Pass the key\'s `key_id`.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/31297","type":"aws_kms_key_policy","paths":{"key_id":{"same-object":{"type":"aws_kms_key","by":"arn","gives":["id","key_id"]}}}},{"id":"aws/node-group-latest","why":"`$Latest` is the version that the nodes already run, and the launch template is unchanged.","basis":"proven","fix":"Pass the template\'s `latest_version`.","link":"https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446","type":"aws_eks_node_group","paths":{"launch_template[*].version":{"latest-template":"aws_launch_template"}}},{"id":"aws/empty-tags","why":"No tags and an empty map of tags are the same.","basis":"proven","fix":"Leave `tags` out when it is empty.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38173","type":"aws_*","in":"changes","paths":{"tags|tags_all":"empty"}},{"id":"aws/pod-identity-computed","why":"The provider marks the external id unknown on any update.","basis":"proven","fix":"It goes with the noise beside it.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/38173","type":"aws_eks_pod_identity_association","paths":{"external_id":"computed"}},{"id":"aws/default-tags-overlap","why":"`tags` repeats a default tag. `tags_all`, which is what the object carries, is unchanged.","basis":"proven","fix":"Drop the repeated tag, or upgrade to provider 5.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/18311","type":"aws_*","paths":{"tags":{"pinned-by":"tags_all"},"root_block_device|ebs_block_device[*].tags":{"already-in":"tags_all"}}},{"id":"aws/untagged","why":"`tags_all` goes unknown, though there are no tags and no default tags.","basis":"known","assumes":"no `dynamic` block sets default tags, which the plan would not show.","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/19005","type":"aws_*","in":"changes","when":{"tags":"stays-empty","tags_all":["was-empty",{"provider-lacks":"default_tags"}]},"paths":{"tags_all":"recomputed"}},{"id":"aws/autoscaling-tags","why":"The order of tags means nothing, and the flag has two spellings.","basis":"proven","fix":"Use `tag` blocks, or upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/13635","type":"aws_autoscaling_group","paths":{"tags|tag":[{"keyed-by":"key"},{"without":{}}],"tags|tag[*].propagate_at_launch":"boolean"}},{"id":"azapi/id-case","why":"Azure resource ids ignore letter case.","basis":"proven","fix":"Set `ignore_casing = true`.","link":"https://github.com/Azure/terraform-provider-azapi/issues/176","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is-not":["Microsoft.Web/sites*/config@*","Microsoft.KeyVault/vaults/secrets@*","*/keyValues@*"]}},"outside":["tags","appSettings","connectionStrings","env","environmentVariables","secrets","subject"],"paths":{"body":"json","body.**.*":"arm-id","body.**[*]":"arm-id","output":"computed"}},{"id":"azapi/policy-metadata","why":"Azure stamps who made or changed a policy, and when, into its metadata.","basis":"known","assumes":"the configuration never set these keys.","fix":"Add the keys to `ignore_changes`.","link":"https://github.com/Azure/Azure-Landing-Zones/issues/4274","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":"Microsoft.Authorization/policy*"}},"paths":{"body":"json","body.properties.metadata.createdBy|createdOn|updatedBy|updatedOn":"server-added"}},{"id":"azapi/network-order","why":"Azure returns subnets and service endpoints in any order.","basis":"proven","fix":"Set `list_unique_id_property`.","link":"https://github.com/Azure/terraform-provider-azapi/issues/445","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":["Microsoft.Network/virtualNetworks@*","Microsoft.Network/virtualNetworks/subnets@*"]}},"paths":{"body":"json","body.properties.subnets":{"keyed-by":"name"},"body.**.serviceEndpoints":"unordered"}},{"id":"azapi/named-members","why":"The order of these members means nothing. A rule\'s priority, a route\'s prefix or a log\'s category decides.","basis":"proven","fix":"Set `list_unique_id_property`.","link":"https://github.com/Azure/terraform-provider-azapi/issues/445","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":["Microsoft.Network/networkSecurityGroups@*","Microsoft.Network/routeTables@*","Microsoft.Insights/diagnosticSettings@*"]}},"paths":{"body":"json","body.properties.securityRules|routes":{"keyed-by":"name"},"body.properties.logs|metrics":{"keyed-by":["category","categoryGroup"]}}},{"id":"azapi/workspace-order","why":"Azure returns a workspace\'s application groups in any order.","basis":"proven","fix":"Write them in the order that Azure returns.","link":"https://github.com/Azure/terraform-provider-azapi/issues/1056","type":["azapi_resource","azapi_update_resource"],"when":{"type":{"is":"Microsoft.DesktopVirtualization/workspaces@*"}},"paths":{"body":"json","body.properties.applicationGroupReferences|applicationGroupIds":"unordered"}},{"id":"azuread/resource-access-order","why":"The application asks for the same permissions, in another order.","basis":"proven","fix":"Write them in a fixed order.","link":"https://github.com/hashicorp/terraform-provider-azuread/issues/1182","type":"azuread_application","paths":{"required_resource_access":{"keyed-by":"resource_app_id"},"required_resource_access[*].resource_access":"unordered"}},{"id":"azuread/guest-types-order","why":"The policy names the same kinds of guest, in another order.","basis":"proven","fix":"Use the order that the state shows.","link":"https://github.com/hashicorp/terraform-provider-azuread/issues/1794","type":"azuread_conditional_access_policy","paths":{"conditions[*].users[*].*[*].guest_or_external_user_types":"unordered"}},{"id":"azure/id-case","why":"Azure resource ids ignore letter case.","basis":"proven","fix":"Write the id as the API returns it.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/22000","type":"azurerm_*","outside":["tags","labels","metadata","app_settings","configuration_settings","environment_variables","secure_environment_variables","variables","parameters","properties","additional_properties","webhook_properties","custom_details","triggers"],"paths":{"**.id|*_id|scope|security_group|*identity|managed_by":"arm-id","**.*_ids|*scopes|*resources|subnets|action_group|action_groups|contact_groups|*_ip_groups[*]":"arm-id","**.identity_ids|virtual_network_subnet_ids|*application_security_group_ids|*backend_address_pool_ids|service_endpoint_policy_ids":"unordered"}},{"id":"azure/id-sets","why":"These lists of ids are sets, which the provider sorts by their spelling.","basis":"proven","fix":"Write the ids as the API returns them.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/29841","type":["azurerm_monitor_metric_alert","azurerm_monitor_activity_log_alert"],"paths":{"scopes|action":"unordered"}},{"id":"azure/hidden-link-tags","why":"Azure adds these tags for Application Insights, and adds them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Declare the tags, or add the three keys to `ignore_changes`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16569","type":["azurerm_linux_function_app","azurerm_linux_function_app_slot","azurerm_windows_function_app*","azurerm_linux_web_app*","azurerm_windows_web_app*","azurerm_function_app_flex_consumption"],"paths":{"tags.hidden-link: /app-insights-conn-string|hidden-link: /app-insights-instrumentation-key|hidden-link: /app-insights-resource-id":"server-added"}},{"id":"azure/disabled-categories","why":"Azure lists every category and its retention, and a disabled one is the same as none.","basis":"proven","fix":"Use `enabled_metric` and `enabled_log`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/7235","type":"azurerm_monitor_diagnostic_setting","paths":{"metric|log":[{"disabled":{"enabled":false}},"unordered"],"enabled_log":"unordered","metric|log|enabled_log[*].retention_policy":{"disabled":{"enabled":false}}}},{"id":"azure/apim-policy","why":"API Management returns the same policy with its own indentation, line ends and quotes.","basis":"proven","fix":"Store the file as the service returns it.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/23388","type":["azurerm_api_management_api_policy","azurerm_api_management_*policy","azurerm_api_management_*policy_fragment"],"paths":{"xml_content|value":"policy-xml"}},{"id":"azure/gateway-sets","why":"The provider reprints every element of the set. These are unchanged.","basis":"proven","fix":"None; only the element that changes is shown.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15841","type":"azurerm_application_gateway","paths":{"request_routing_rule|backend_address_pool|backend_http_settings|http_listener|probe|redirect_configuration|ssl_certificate|frontend_port":{"keyed-by":"name"},"*[*].*":"empty","http_listener|probe[*].require_sni|port":[{"default":false},{"default":0}],"*[*].id|backend_address_pool_id|backend_http_settings_id|http_listener_id|redirect_configuration_id|rewrite_rule_set_id|url_path_map_id|probe_id|frontend_ip_configuration_id|frontend_port_id|ssl_certificate_id|ssl_profile_id|target_listener_id":"computed"}},{"id":"azure/default-surge","why":"Azure fills in a surge of 10% where no upgrade settings are given.","basis":"known","assumes":"10% is still Azure\'s default.","fix":"Declare the `upgrade_settings` block.","link":"https://github.com/jenkins-infra/azure/pull/727","type":["azurerm_kubernetes_cluster_node_pool","azurerm_kubernetes_cluster"],"paths":{"**.upgrade_settings":{"without":{"max_surge":"10%"}}}},{"id":"azure/delegation-actions","why":"Azure decides the actions of a delegation from its name, which is unchanged.","basis":"known","assumes":"Azure ignores the configured actions.","fix":"Copy the list that Azure returns.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/19521","type":["azurerm_subnet","azurerm_virtual_network"],"paths":{"**.service_delegation[*].actions":{"pinned-by":"name"}}},{"id":"azure/inline-sets","why":"The provider reprints the whole set. These elements are unchanged.","basis":"proven","fix":"Use separate resources, such as `azurerm_subnet`.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/27626","type":["azurerm_virtual_network","azurerm_network_security_group","azurerm_route_table"],"paths":{"subnet|security_rule|route":{"keyed-by":"name"},"subnet|security_rule|route[*].*":"empty","subnet[*].id":"computed"}},{"id":"azure/network-siblings","why":"The network reports the subnets that its subnet resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_virtual_network","in":"drift","paths":{"subnet":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_subnet","join":{"virtual_network_name":"name","resource_group_name":"resource_group_name"},"fields":{"address_prefix":"address_prefixes[0]","security_group":{"type":"azurerm_subnet_network_security_group_association","join":{"subnet_id":"id"},"member":"network_security_group_id"},"route_table_id":{"type":"azurerm_subnet_route_table_association","join":{"subnet_id":"id"},"member":"route_table_id"}}}]}]}},{"id":"azure/security-group-siblings","why":"The security group reports the rules that its rule resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_network_security_group","in":"drift","paths":{"security_rule":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_network_security_rule","join":{"network_security_group_name":"name","resource_group_name":"resource_group_name"}}]}]}},{"id":"azure/route-table-siblings","why":"The route table reports the routes and subnets that its sibling resources manage.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/15499","type":"azurerm_route_table","in":"drift","paths":{"route":[{"keyed-by":"name"},{"mirrors":[{"type":"azurerm_route","join":{"route_table_name":"name","resource_group_name":"resource_group_name"}}]}],"subnets":["unordered",{"mirrors":[{"type":"azurerm_subnet_route_table_association","join":{"route_table_id":"id"},"member":"subnet_id"}]}]}},{"id":"azure/vault-permissions","why":"Key Vault permissions ignore case and order.","basis":"proven","fix":"Write them in title case, in a fixed order.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/10591","type":["azurerm_key_vault_access_policy","azurerm_key_vault"],"paths":{"**.*_permissions":"set","**.*_permissions[*]":"case"}},{"id":"azure/template-types","why":"Azure returns the types of parameters and outputs capitalised.","basis":"known","assumes":"deploying the same template again changes nothing.","fix":"Capitalise the types in the template.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/12520","type":["azurerm_resource_group_template_deployment","azurerm_*_template_deployment"],"when":{"deployment_mode":{"is-not":"Complete"}},"paths":{"template_content":"json","template_content.parameters|outputs.*.type":"case","output_content":"computed"}},{"id":"azure/policy-metadata","why":"Azure stamps who made or changed a policy, and when, into its metadata.","basis":"known","assumes":"the configuration never set these keys.","fix":"Upgrade the provider.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/3500","type":["azurerm_policy_definition","azurerm_*policy_set_definition","azurerm_*_policy_assignment"],"paths":{"metadata":{"json":{}},"metadata.createdBy|createdOn|updatedBy|updatedOn":"server-added"}},{"id":"azure/pipeline-nulls","why":"Data Factory drops the keys whose value is null.","basis":"proven","fix":"Remove the null keys from the file.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16844","type":"azurerm_data_factory_pipeline","outside":["body"],"paths":{"activities_json":"json","activities_json.**.*":"null-as-absent"}},{"id":"cloudflare/record-name","why":"Both spell the same record name.","basis":"proven","fix":"Write the full name, without a final dot.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/5498","type":["cloudflare_dns_record","cloudflare_record"],"paths":{"name":["dns-name",{"in-zone":{"type":"cloudflare_zone","by":"zone_id","gives":["name","zone"]}}]}},{"id":"cloudflare/cname-target","why":"Host names in DNS ignore case and a final dot.","basis":"proven","fix":"Pass the target through `trimsuffix(x, \\".\\")`.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286","type":["cloudflare_dns_record","cloudflare_record"],"when":{"type":{"is":["CNAME","MX","NS","PTR"]}},"paths":{"content|value":"dns-name"}},{"id":"cloudflare/record-computed","why":"Cloudflare computes these, and the configuration sets none of them.","basis":"known","assumes":"the provider marks them unknown with nothing to send, as reported for version 5.","fix":"Upgrade the provider.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517","type":"cloudflare_dns_record","paths":{"created_on|modified_on|comment_modified_on|tags_modified_on|meta|proxiable":"recomputed"}},{"id":"cloudflare/record-unset-options","why":"The record has no tags and no settings, and the configuration gives it none.","basis":"known","assumes":"the provider marks them unknown with nothing to send, as reported for version 5.","fix":"Upgrade the provider.","link":"https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517","type":"cloudflare_dns_record","when":{"tags":"was-empty","settings.flatten_cname":{"is-not":"true"},"settings.ipv4_only":{"is-not":"true"},"settings.ipv6_only":{"is-not":"true"}},"paths":{"tags|settings":"computed"}},{"id":"common/refreshed-blanks","why":"The first refresh after a create stores an empty value where the state had null.","basis":"proven","fix":"Run `terraform apply -refresh-only` once.","link":"https://github.com/hashicorp/terraform/issues/29119","type":["aws_*","azurerm_*","azuread_*","google_*","kubernetes_*","kubectl_*","helm_*","cloudflare_*","github_*","datadog_*","grafana_*","vault_*","postgresql_*","snowflake_*"],"except":"kubernetes_manifest","outside":["storage_class_name"],"in":"drift","paths":{"**":"empty"}},{"id":"common/block-blanks","why":"When one block of a set changes, the provider rewrites empty fields in it and its neighbours as null.","basis":"known","assumes":"the provider sends null and an empty value alike inside a block, as the plugin SDK does.","fix":"None is needed; it goes when the block stops changing.","link":"https://github.com/hashicorp/terraform-provider-azurerm/issues/16136","type":["aws_*","azurerm_*","google_*"],"in":"changes","paths":{"*[*].**.*":"empty"}},{"id":"common/replacement-blanks","why":"A replacement starts from the configuration, where what the old object stored as empty, 0 or false is unset.","basis":"known","assumes":"the stored zero value stood for \\"not set\\".","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-aws/issues/3035","type":["aws_*","azurerm_*","azuread_*","google_*"],"in":"changes","paths":{"**":"zero-cleared"}},{"id":"datadog/dashboard","why":"The dashboard is the same. Datadog fills in two defaults.","basis":"proven","fix":"Upgrade the provider, or write the defaults.","link":"https://github.com/DataDog/terraform-provider-datadog/issues/1848","type":"datadog_dashboard_json","paths":{"dashboard":"json","dashboard.is_read_only":{"default":false},"dashboard.notify_list":"empty"}},{"id":"datadog/monitor-padding","why":"Datadog trims the name and the message of a monitor.","basis":"proven","fix":"Pass them through `trimspace()`, or upgrade the provider.","link":"https://github.com/DataDog/terraform-provider-datadog/issues/1289","type":["datadog_monitor_json","datadog_monitor"],"paths":{"monitor":"json","monitor.name|message":"trimmed","name|message":"trimmed"}},{"id":"github/etag","why":"The etag of GitHub\'s reply moves without any change of settings.","basis":"known","assumes":"any setting that changed with it shows beside it.","fix":"Upgrade the provider.","link":"https://github.com/integrations/terraform-provider-github/issues/796","type":"github_*","paths":{"etag":"bookkeeping"}},{"id":"github/bypass-order","why":"The same actors may bypass the ruleset, in another order.","basis":"proven","fix":"Match the order of the API.","link":"https://github.com/integrations/terraform-provider-github/issues/2504","type":["github_repository_ruleset","github_organization_ruleset"],"paths":{"bypass_actors":["unordered",{"keyed-by":["actor_type","actor_id"]}],"etag":"computed"}},{"id":"google/iam-etag","why":"The etag of an IAM policy moves with any binding on the same object.","basis":"known","assumes":"the bindings that moved it are managed elsewhere.","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-google/issues/9261","type":["google_project_iam_member","google_*_iam_member","google_*_iam_binding","google_*_iam_policy","google_*_iam_audit_config"],"paths":{"etag":"bookkeeping"}},{"id":"google/sql-settings-version","why":"Cloud SQL counts every write to the settings, its own too.","basis":"known","assumes":"any setting that changed with it shows beside it.","fix":"None is needed.","link":"https://github.com/hashicorp/terraform-provider-google/issues/17809","type":"google_sql_database_instance","paths":{"settings[*].version":"bookkeeping"}},{"id":"google/run-client","why":"Cloud Run notes which tool deployed last.","basis":"known","assumes":"the configuration never set it.","fix":"Add `client` and `client_version` to `ignore_changes`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/13410","type":["google_cloud_run_v2_service","google_cloud_run_v2_job","google_cloud_run_v2_worker_pool"],"alone":true,"paths":{"client|client_version":["server-added","bookkeeping"]}},{"id":"google/run-annotations","why":"Cloud Run writes this annotation and this label by itself.","basis":"known","assumes":"the configuration never set them.","fix":"Add the keys to `ignore_changes`, or move to `google_cloud_run_v2_service`.","link":"https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1436","type":"google_cloud_run_service","paths":{"**.annotations|effective_annotations[\\"run.googleapis.com/operation-id\\"]":"server-added","**.labels|effective_labels[\\"run.googleapis.com/startupProbeType\\"]":"server-added"}},{"id":"google/label-bookkeeping","why":"The object already carries these entries, as `effective_labels` or `effective_annotations` shows.","basis":"proven","fix":"Apply once.","link":"https://github.com/hashicorp/terraform-provider-google/issues/20063","type":"google_*","paths":{"**.labels|resource_labels|terraform_labels":{"pinned-by":"effective_labels"},"**.annotations":{"pinned-by":"effective_annotations"}}},{"id":"google/zero-scaling","why":"A scaling block of zeros is the same as no block.","basis":"proven","fix":"Upgrade the provider; declare the outer block, and leave out the inner.","link":"https://github.com/GoogleCloudPlatform/magic-modules/pull/14971","type":"google_cloud_run_v2_service","paths":{"**.scaling":{"without":{}}}},{"id":"google/dashboard","why":"The dashboard is the same. The API adds its name, etag and default axis, and drops zeros and empty lists.","basis":"proven","fix":"Store what the API returns.","link":"https://github.com/hashicorp/terraform-provider-google/issues/16173","type":"google_monitoring_dashboard","paths":{"dashboard_json":"json","dashboard_json.etag|name":"server-added","dashboard_json.**.targetAxis":{"default":"Y1"},"dashboard_json.**.xPos|yPos":{"default":0},"dashboard_json.**.crossSeriesReducer":{"default":"REDUCE_NONE"},"dashboard_json.**.perSeriesAligner":{"default":"ALIGN_NONE"},"dashboard_json.**.showLegend|collapsed|displayHorizontal|outputFullDuration":{"default":false},"dashboard_json.*Layout.**.columns|weight":"decimal","dashboard_json.**.breakdowns|dimensions|measures|thresholds|groupByFields|dashboardFilters|labels|label|legendTemplate":"empty"}},{"id":"google/table-schema","why":"The schema is the same. BigQuery returns canonical type names and the default mode.","basis":"proven","fix":"Write canonical names and an explicit `mode`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/7979","type":"google_bigquery_table","paths":{"schema":"json","schema.**.mode":["case",{"default":"nullable"}],"schema.**.type":["case",{"aliases":{"int64":"integer","float64":"float","bool":"boolean","struct":"record","decimal":"numeric","bigdecimal":"bignumeric"}}],"schema.**.description":"empty"}},{"id":"google/component-order","why":"The same components are enabled, in another order.","basis":"proven","fix":"Match the order of the API, or upgrade to provider 8.","link":"https://github.com/hashicorp/terraform-provider-google/issues/28688","type":"google_container_cluster","paths":{"monitoring_config|logging_config[*].enable_components":"unordered"}},{"id":"google/self-link","why":"The URL and the path name the same Compute object.","basis":"proven","fix":"Pass the object\'s `id`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/19265","type":"google_*","outside":["metadata","annotations","effective_annotations","env","env_variables","user_env_vars","environment_variables","build_environment_variables","parameters","properties","attributes","headers","substitutions"],"paths":{"**.*network|network_url|network_attachment|forwarding_rule|*vpn_gateway|vpn_tunnel|disk|source_disk|instance|instance_template|instance_group|group|*service|target|url_map|*health_check|security_policy|ssl_policy|router|source|*image|source_snapshot|*self_link|next_hop_*":"google-link","**.health_checks|instances|target_pools|ssl_certificates|nat_ips|nat_subnets|target_networks|resource_policies[*]":"google-link"}},{"id":"google/short-name","why":"The bare name is the same network, in the resource\'s own project and region.","basis":"proven","fix":"Pass the `self_link`.","link":"https://github.com/hashicorp/terraform-provider-google/issues/19339","type":"google_compute_*","outside":["metadata","annotations","effective_annotations","env","env_variables","user_env_vars","environment_variables","build_environment_variables","parameters","properties","attributes","headers","substitutions"],"paths":{"**.network":{"google-name":"networks"},"**.subnetwork":{"google-name":"subnetworks"}}},{"id":"google/project-number","why":"The number and the id name the same project, which the plan holds.","basis":"proven","fix":"Use the project\'s number.","link":"https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365","type":["google_billing_budget","google_cloudfunctions_function","google_cloudfunctions2_function"],"paths":{"budget_filter[*].projects":"unordered","budget_filter[*].projects[*]":{"same-object":{"type":"google_project","by":"number","gives":["project_id"]}},"**.secret_environment_variables|secret_volumes[*].project_id":{"same-object":{"type":"google_project","by":"number","gives":["project_id"]}}}},{"id":"google/durations","why":"Both spell the same length of time.","basis":"proven","fix":"Write the duration as the API returns it.","link":"https://github.com/hashicorp/terraform-provider-google/issues/15166","type":["google_cloud_run_v2_job","google_cloud_run_v2_service","google_cloud_tasks_queue","google_cloud_scheduler_job","google_pubsub_subscription","google_pubsub_topic"],"outside":["labels","terraform_labels","effective_labels","annotations","effective_annotations","attributes","headers"],"paths":{"**.timeout|ttl|attempt_deadline|*_duration|*_backoff":"duration"}},{"id":"google/zero-retry","why":"The API drops a retry duration of zero.","basis":"known","assumes":"the API still treats it as not set.","fix":"Leave it out.","link":"https://github.com/hashicorp/terraform-provider-google/issues/8028","type":"google_cloud_tasks_queue","paths":{"retry_config[*].max_retry_duration":{"default":"0s"}}},{"id":"grafana/rule-defaults","why":"The rule is the same. Grafana adds two defaults to a query, and respells durations.","basis":"proven","fix":"Upgrade the provider, or write the defaults.","link":"https://github.com/grafana/terraform-provider-grafana/issues/948","type":"grafana_rule_group","paths":{"rule[*].data[*].model":"json","rule[*].data[*].model.intervalMs":{"default":1000},"rule[*].data[*].model.maxDataPoints":{"default":43200},"rule[*].for|keep_firing_for":"duration"}},{"id":"grafana/contact-point","why":"The provider reprints a notifier that holds a secret. Its values are the same.","basis":"proven","fix":"Upgrade the provider.","link":"https://github.com/grafana/terraform-provider-grafana/issues/1525","type":"grafana_contact_point","paths":{"*":["unordered",{"keyed-by":"disable_resolve_message"}],"*[*].*":"empty","*[*].uid":"computed"}},{"id":"helm/values-text","why":"The values are the same YAML, and the chart is pinned. The apply still makes a new revision.","basis":"known","assumes":"the repository serves the same chart for this version.","fix":"Check the files out with `eol=lf`, or pass them through `yamlencode(yamldecode(\u2026))`.","link":"https://github.com/hashicorp/terraform-provider-helm/issues/543","type":"helm_release","when":{"version":["unchanged","pinned-version"],"chart":["unchanged",{"fetched-from":"repository"}],"recreate_pods":{"is-not":"true"}},"paths":{"values[*]":"yaml"}},{"id":"helm/registry-token","why":"The short-lived token for fetching a pinned chart is new on every plan.","basis":"known","assumes":"the repository serves the same chart for this version.","fix":"Sign in through the provider\'s `registries` setting.","link":"https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284","type":"helm_release","when":{"version":"pinned-version","chart":{"fetched-from":"repository"},"recreate_pods":{"is-not":"true"}},"alone":true,"paths":{"repository_password":"rotates"}},{"id":"helm/computed","why":"Helm computes these anew on any upgrade.","basis":"proven","fix":"They go with the noise beside them.","link":"https://github.com/hashicorp/terraform-provider-helm/issues/1236","type":"helm_release","paths":{"id|metadata":"computed"}},{"id":"kubernetes/bookkeeping","why":"The API server counts every write, also those to the status.","basis":"known","assumes":"whatever else was written shows beside it.","fix":"None; `ignore_changes` does not hide drift.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/1571","type":"kubernetes_*","except":"kubernetes_secret*","paths":{"metadata[*].resource_version|generation":"bookkeeping"}},{"id":"kubernetes/service-annotations","why":"GKE writes these annotations by itself, and writes them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Set `ignore_annotations` on the provider.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/445","type":["kubernetes_service_v1","kubernetes_service"],"paths":{"metadata[*].annotations[\\"cloud.google.com/neg-status\\"]":"server-added","metadata[*].annotations[\\"cloud.google.com/neg\\"]":{"server-added":"{\\"ingress\\":true}"}}},{"id":"kubernetes/namespace-annotations","why":"Rancher writes these annotations by itself, and writes them again after the plan takes them away.","basis":"known","assumes":"the configuration never set them.","fix":"Set `ignore_annotations` on the provider.","link":"https://github.com/rancher/rancher/issues/14382","type":["kubernetes_namespace_v1","kubernetes_namespace"],"paths":{"metadata[*].annotations[\\"cattle.io/status\\"]":"server-added","metadata[*].annotations[\\"lifecycle.cattle.io/create.namespace-auth\\"]":"server-added"}},{"id":"kubernetes/quantities","why":"Both spell the same quantity.","basis":"proven","fix":"Write the quantity as the API server returns it.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508","type":"kubernetes_*","paths":{"spec.**.resources[*].requests|limits.*":"quantity","spec[*].limit[*].default|default_request|max|min|max_limit_request_ratio.*":"quantity","spec[*].hard|capacity.*":"quantity","spec.**.empty_dir[*].size_limit":"quantity","spec[*].metric[*].*[*].target[*].average_value|value":"quantity"}},{"id":"kubernetes/manifest-quantities","why":"Both spell the same quantity.","basis":"proven","fix":"Write the quantity as the API server returns it.","link":"https://github.com/alekc/terraform-provider-kubectl/issues/54","type":"kubernetes_manifest","paths":{"manifest|object.spec.**.resources.requests|limits.*":"quantity","manifest|object.spec.hard|capacity.*":"quantity","manifest|object.spec.limits[*].default|defaultRequest|max|min|maxLimitRequestRatio.*":"quantity","manifest|object.spec.metrics[*].*.target.averageValue|value":"quantity"}},{"id":"kubernetes/manifest-timestamp","why":"The manifest is unchanged, and the API server sets the creation time.","basis":"proven","fix":"Take `creationTimestamp` out of the manifest.","link":"https://github.com/hashicorp/terraform-provider-kubernetes/issues/1589","type":"kubernetes_manifest","when":{"manifest":"unchanged"},"paths":{"object.**.metadata.creationTimestamp":"recomputed"}},{"id":"kubernetes/aws-auth","why":"EKS reads these keys as YAML, and it is the same YAML, written differently.","basis":"proven","fix":"Use EKS access entries.","link":"https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2112","type":["kubernetes_config_map_v1","kubernetes_config_map","kubernetes_config_map_v1_data"],"when":{"metadata[0].name":{"is":"aws-auth"},"metadata[0].namespace":{"is":"kube-system"}},"paths":{"data.mapRoles|mapUsers|mapAccounts":"yaml"}},{"id":"kubernetes/kubectl-version","why":"The API server counts every write, also those to the status.","basis":"known","assumes":"an edit also moves `yaml_incluster`, which stays visible.","fix":"Upgrade the provider.","link":"https://github.com/gavinbunney/terraform-provider-kubectl/issues/92","type":"kubectl_manifest","when":{"kind":{"is-not":"Secret"}},"paths":{"live_resource_version":"bookkeeping"}},{"id":"postgresql/all-privileges","why":"`ALL` is the complete list of privileges that is already granted.","basis":"known","assumes":"the server has no privilege for this kind of object that PostgreSQL 17 lacks.","fix":"Upgrade the provider, or list the privileges.","link":"https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32","type":["postgresql_grant","postgresql_default_privileges"],"paths":{"privileges":{"all-privileges":{"database":["CONNECT","CREATE","TEMPORARY"],"schema":["CREATE","USAGE"],"sequence":["SELECT","UPDATE","USAGE"],"function":["EXECUTE"],"procedure":["EXECUTE"],"routine":["EXECUTE"],"type":["USAGE"],"foreign_data_wrapper":["USAGE"],"foreign_server":["USAGE"],"table":["DELETE","INSERT","MAINTAIN","REFERENCES","SELECT","TRIGGER","TRUNCATE","UPDATE"]}}}},{"id":"postgresql/valid-until","why":"Both spell the same moment.","basis":"known","assumes":"the session\'s time zone is the one that the server answered in.","fix":"Write the form that the server returns.","link":"https://github.com/hashicorp/terraform-provider-postgresql/pull/69","type":"postgresql_role","paths":{"valid_until":"timestamp"}},{"id":"snowflake/type-synonyms","why":"Snowflake returns the canonical name and the default size of each column type.","basis":"proven","fix":"Write canonical types, or upgrade the provider.","link":"https://github.com/snowflakedb/terraform-provider-snowflake/issues/2733","type":["snowflake_table","snowflake_external_table"],"paths":{"column[*].type":{"sql-type":{"NUMBER":"NUMBER(38,0)","DECIMAL":"NUMBER(38,0)","DEC":"NUMBER(38,0)","NUMERIC":"NUMBER(38,0)","INT":"NUMBER(38,0)","INTEGER":"NUMBER(38,0)","BIGINT":"NUMBER(38,0)","SMALLINT":"NUMBER(38,0)","TINYINT":"NUMBER(38,0)","BYTEINT":"NUMBER(38,0)","FLOAT4":"FLOAT","FLOAT8":"FLOAT","DOUBLE":"FLOAT","DOUBLE PRECISION":"FLOAT","REAL":"FLOAT","VARCHAR":"VARCHAR(16777216)","STRING":"VARCHAR(16777216)","TEXT":"VARCHAR(16777216)","NVARCHAR":"VARCHAR(16777216)","NVARCHAR2":"VARCHAR(16777216)","CHAR":"VARCHAR(1)","CHARACTER":"VARCHAR(1)","NCHAR":"VARCHAR(1)","BINARY":"BINARY(8388608)","VARBINARY":"BINARY(8388608)","TIME":"TIME(9)","DATETIME":"TIMESTAMP_NTZ(9)","TIMESTAMP_NTZ":"TIMESTAMP_NTZ(9)","TIMESTAMP_LTZ":"TIMESTAMP_LTZ(9)","TIMESTAMP_TZ":"TIMESTAMP_TZ(9)"}}}},{"id":"vault/durations","why":"Vault stores a duration in seconds.","basis":"proven","fix":"Write the duration in seconds.","link":"https://github.com/hashicorp/terraform-provider-vault/issues/1524","type":["vault_pki_secret_backend_role","vault_ssh_secret_backend_role","vault_spiffe_secret_backend_role","vault_azure_secret_backend_role","vault_gcp_secret_impersonated_account","vault_mongodbatlas_secret_role"],"paths":{"ttl|max_ttl|explicit_max_ttl|not_before_duration":"duration"}}]');
var secretFacts = JSON.parse('{"words":["password","passwd","passphrase","secret","token","credential","api_key","access_key","account_key","auth_key","client_key","encryption_key","instrumentation_key","licen[cs]e_key","preshared_key","private_key","shared_key","signing_key","conn(ection)?_string"],"shortWords":["dsn","pass","psk","pw","pwd"],"endings":["auth","authorization","sas","master_key","primary_key","secondary_key","webhook_url"],"doubtfulEndings":["key","webhook"],"ordinaryKeys":["attribute","cache","condition","context","crypto","dimension","file","group","hash","kms","label","metric","object","parameter","partition","project","public","range","route","row","s3","sort","ssh","state","tag","topology"],"stages":["dev","development","live","new","old","prd","prod","production","qa","sandbox","stage","staging","stg","test","uat"],"labels":["name","Name","NAME","key","Key","KEY"],"harmlessEndings":["algorithm","arn","count","date","day","duration","enabled","endpoint","expiration","expiry","file","format","header","hour","id","identifier","interval","issuer","length","lifetime","limit","location","method","minute","mode","mount","name","namespace","path","period","permission","policies","policy","prefix","provider","ref","region","required","revision","role","scope","second","size","source","status","through","time","timeout","ttl","type","unit","uri","url","usage","validity","version","from"],"harmlessNames":["http_tokens","HASH_KEY","OBJECT_KEY","PARTITION_KEY","PUBLIC_KEY","RANGE_KEY","S3_KEY","SORT_KEY"],"harmlessAttributes":["authorization","primary_key"],"neverPrinted":[{"type":"helm_release","attributes":["metadata"]},{"type":"local_sensitive_file","attributes":["id","content_md5","content_sha1","content_sha256","content_sha512","content_base64sha256","content_base64sha512"]}],"copies":[{"type":"aws_*","from":"tags","to":["tags_all"]},{"type":"google_*","from":"labels","to":["terraform_labels","effective_labels"]},{"type":"google_*","from":"annotations","to":["effective_annotations"]},{"type":"kubernetes_manifest","from":"manifest","to":["object"]},{"type":"terraform_data","from":"input","to":["output"]}]}');

// src/rules/engine-reasons.ts
var LATE_READ = {
  id: "core/late-read",
  basis: "proven",
  why: "A data source that is read during apply changes nothing itself.",
  fix: "Replace `depends_on` with references to the values that are needed."
};
var EPHEMERAL_OPEN = {
  id: "core/ephemeral-open",
  basis: "proven",
  why: "An ephemeral resource is opened in every run, and nothing is stored."
};
var EQUAL_DRIFT = {
  id: "core/equal-drift",
  basis: "proven",
  why: "The saved and the refreshed values are equal.",
  fix: "Run `terraform apply -refresh-only` once."
};
var GAINED_MARK = {
  id: "core/sensitive-mark",
  basis: "proven",
  why: "The value is the same, and is now marked as sensitive.",
  fix: "Apply once."
};
var NEW_OBJECT = {
  id: "core/new-object",
  basis: "accepted",
  why: "An accepted replacement computes its attributes anew."
};

// src/value/glob.ts
function matchesGlob(pattern, text2) {
  if (!pattern.includes("*")) return pattern === text2;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!text2.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = text2.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text2.length - last.length >= position && text2.endsWith(last);
}
function matchesAny(patterns, text2) {
  return patterns.some((pattern) => matchesGlob(pattern, text2));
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
    blockOf(resource2) {
      const config = moduleAt(resource2.module)?.config;
      if (!config) return void 0;
      if (resource2.mode !== "output") return resourcesOf(config).get(blockName(resource2));
      const output = named(config.outputs, resource2.name);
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
function expressionsAt(block2, path) {
  let found = [block2?.expressions ?? {}];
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

// src/rules/rule.ts
var NO_CONFIG = { accept: [], rules: [], disable: [], packs: [] };
function splitTest(test) {
  return typeof test === "string" ? [test, void 0] : Object.entries(test)[0] ?? ["", void 0];
}

// src/rules/conditions.ts
var asText = (value) => isUnset(value) ? "" : textOf(value);
function onBothSides({ before, after }, test) {
  return [asText(before), asText(after)].every((text2) => text2 !== void 0 && test(text2));
}
var EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
var CONDITIONS = {
  is: {
    summary: "matches one of the given patterns on both sides",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text2) => matchesAny(asList(patterns), text2))
  },
  "is-not": {
    summary: "is known, and matches none of the given patterns on either side",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text2) => !matchesAny(asList(patterns), text2))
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
    holds: (subject) => onBothSides(subject, (text2) => /[\da-f]{32}/i.test(text2.slice(text2.lastIndexOf("/") + 1)))
  },
  "pinned-version": {
    summary: "is one exact version, which the configuration sets",
    holds({ change, plan: plan2, path, after }) {
      const [expression] = expressionsAt(plan2.configuration.blockOf(change), path);
      const written = child(expression, "constant_value");
      const versions = written === void 0 ? [after] : [after, written];
      return expression !== void 0 && versions.every((version2) => EXACT_VERSION.test(textOf(version2) ?? ""));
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
    summary: "is named, also by ARN, by no object of the given type that has a version or hash at a path in `gives`. `$LATEST` and `$DEFAULT` pin nothing",
    takes: "lookup",
    holds({ before, plan: plan2 }, { type, by, gives }) {
      const isPin = (value) => !isEmpty(value) && value !== "$LATEST" && value !== "$DEFAULT";
      return !plan2.stateOf(type).filter(({ values }) => textOf(child(values, by))?.split("/").at(-1) === before).some(({ values }) => gives.some((path) => isPin(at(values, parsePath(path)))));
    }
  }
};
var conditionsOf = memoize(
  ({ when = {} }) => Object.entries(when).flatMap(
    ([attribute, tests]) => asList(tests).map((test) => ({ path: parsePath(attribute), test: splitTest(test) }))
  )
);
function conditionsHold(rule, change, plan2) {
  return conditionsOf(rule).every(
    ({ path, test: [name, argument] }) => CONDITIONS[name]?.holds(
      { before: at(change.before, path), after: at(change.after, path), path, change, plan: plan2 },
      argument
    )
  );
}

// src/comparators/comparator.ts
function spelling(summary, respell) {
  return {
    summary,
    canonical: (value, argument, context2) => typeof value === "string" ? respell(value, argument, context2) ?? value : value
  };
}

// src/comparators/arm-id.ts
var ARM_ID = /^\/(subscriptions\/[\da-f]{8}-[\da-f-]{27}|providers\/microsoft\.\w+)(\/[^/\n?#]+)*$/i;
var armId = spelling(
  "both sides are the same Azure resource id, in another letter case",
  (text2) => text2.length < 2e3 && ARM_ID.test(text2) ? text2.toLowerCase() : void 0
);

// src/comparators/arn.ts
function parseArn(value) {
  const [, region, account, resource2] = /^arn:aws[a-z-]*:[\w-]+:([\w-]*):(\d*):(.+)$/.exec(textOf(value) ?? "") ?? [];
  return resource2 === void 0 ? void 0 : { region: region ?? "", account: account ?? "", resource: resource2 };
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
  explains({ before, after }, prefix, context2) {
    const shortens = (long, short) => {
      const arn = parseArn(long);
      const isItself = long === before && [long, short].includes(child(context2.change.before, "id"));
      return typeof short === "string" && arn?.resource === prefix + short && isLocal(arn, context2, isItself);
    };
    return shortens(before, after) || shortens(after, before);
  }
};
var ownApi = {
  ...spelling(
    "one side is `execute-api:/\u2026`, and the other the same ARN of the API whose id is in the named attribute",
    (text2, attribute, context2) => {
      const api = textOf(child(context2.change.before, attribute));
      const arn = text2.includes(":execute-api:") ? parseArn(text2) : void 0;
      if (!api || !arn?.region || !arn.account || !arn.resource.startsWith(`${api}/`)) return void 0;
      const home = textOf(child(context2.change.before, "execution_arn"));
      const isStored = textOf(child(context2.change.before, "policy"))?.includes(
        `:${arn.region}:${arn.account}:${api}/`
      );
      const isOwn = home ? text2.startsWith(`${home}/`) : isLocal(arn, context2, isStored ?? false);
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
  canonical(block2, { prefix, from: from2, to: to2 }) {
    const id = child(block2, String(from2));
    const isMisplaced = typeof id === "string" && id.startsWith(String(prefix)) && isEmpty(child(block2, String(to2)));
    return isMisplaced && isFields(block2) ? { ...block2, [String(from2)]: "", [String(to2)]: id } : block2;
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
function split(block2, field) {
  const elements = child(block2, field);
  if (!isFields(block2) || !Array.isArray(elements) || elements.length === 0) return [block2];
  const shared = mapFields(block2, (value, key) => key === field ? void 0 : value);
  const fitsIn = (element) => Object.keys(element).every((key) => !Object.hasOwn(block2, key));
  return elements.map(
    (element) => isFields(element) && fitsIn(element) ? { ...shared, ...element } : { ...shared, [field]: element }
  );
}
var onePer = {
  summary: "the blocks are the same once each is split into one for every element of its named list",
  takes: "name",
  opens: "structure",
  canonical: (value, field) => Array.isArray(value) ? value.flatMap((block2) => split(block2, field)) : value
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
var mirrorsEntry = {
  summary: "as for `mirrors`, for an entry of a map. A member is a block of `key` and `value`",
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

// src/limits.ts
var MAX_FILE_BYTES = 5e8;
var MAX_DEPTH = 256;
var MAX_CONFIG_CHARACTERS = 1e6;

// src/value/json-outline.ts
var QUOTE = 34;
var COMMA = 44;
var MINUS = 45;
var BACKSLASH = 92;
var OPEN_BRACE = 123;
var CLOSE_BRACE = 125;
var BRACE_BIT = 32;
var isDigit = (code2) => code2 >= 48 && code2 <= 57;
var continuesNumber = (code2) => isDigit(code2) || code2 === 46 || code2 === 101 || code2 === 69 || code2 === 43 || code2 === MINUS;
var JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
var UNEVENTFUL = /[^"{}[\]\d-]*(?:(?:"[^"\\]*(?:\\.[^"\\]*){0,500}"|\d{1,15}(?![\d.eE])|\{\}|\[\])[^"{}[\]\d-]*){0,200}/sy;
function skipUneventful(text2, position) {
  UNEVENTFUL.lastIndex = position;
  UNEVENTFUL.test(text2);
  return UNEVENTFUL.lastIndex;
}
function outlineJson(text2, start) {
  const members = [];
  const inexactNumbers = [];
  let memberStart = start + 1;
  let depth = 0;
  for (let i = start; i < text2.length; i++) {
    if (depth > 1) i = skipUneventful(text2, i);
    const code2 = text2.charCodeAt(i);
    if (code2 === QUOTE) {
      i = closingQuote(text2, i);
    } else if (code2 === COMMA) {
      members.push({ start: memberStart, end: i });
      memberStart = i + 1;
    } else if ((code2 | BRACE_BIT) === OPEN_BRACE) {
      if (++depth > MAX_DEPTH) return "too deep";
    } else if ((code2 | BRACE_BIT) === CLOSE_BRACE) {
      if (--depth > 0) continue;
      members.push({ start: memberStart, end: i });
      return { start, end: i + 1, members, inexactNumbers };
    } else if (isDigit(code2) || code2 === MINUS) {
      let end = i + 1;
      while (continuesNumber(text2.charCodeAt(end))) end++;
      if (end - i > 1 && isInexact(text2.slice(i, end))) inexactNumbers.push({ start: i, end });
      i = end - 1;
    }
  }
  return "ends early";
}
function closingQuote(text2, opening) {
  let i = opening + 1;
  for (; i < text2.length; i++) {
    const code2 = text2.charCodeAt(i);
    if (code2 === QUOTE) break;
    if (code2 === BACKSLASH) i++;
  }
  return i;
}
function isInexact(numeral) {
  return String(Number(numeral)) !== numeral && JSON_NUMBER.test(numeral);
}
function parseSpan(text2, span, outline) {
  let exact = "";
  let position = span.start;
  for (const { start, end } of outline.inexactNumbers) {
    if (start < span.start || end > span.end) continue;
    exact += text2.slice(position, start) + JSON.stringify({ [NUMERAL]: text2.slice(start, end) });
    position = end;
  }
  return JSON.parse(exact + text2.slice(position, span.end));
}

// src/value/json.ts
var ALL_BUT_COLONS = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^":])+/g;
function parseJsonDocument(text2) {
  if (!/^\s*[[{]/.test(text2)) return void 0;
  const outline = outlineJson(text2, 0);
  if (typeof outline === "string") return void 0;
  try {
    const document = parseSpan(text2, { start: 0, end: text2.length }, outline);
    const keysWritten = text2.replace(ALL_BUT_COLONS, "").length;
    return isContainer(document) && countKeys(document) === keysWritten ? document : void 0;
  } catch {
    return void 0;
  }
}
function countKeys(value) {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else if (isFields(value)) for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}

// src/value/yaml.ts
var MAX_CHARACTERS = 3e5;
var OPTIONS = { version: "1.1", uniqueKeys: false, prettyErrors: false };
var NotComparable = class extends Error {
};
var yaml;
function parseYamlDocument(text2) {
  if (text2.length > MAX_CHARACTERS) return void 0;
  yaml ??= __require("./yaml.cjs");
  try {
    const document = yaml.parseDocument(text2, OPTIONS);
    if (document.errors.length > 0 || document.warnings.length > 0) return void 0;
    const value = toValue(document.contents, 0);
    return isContainer(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function skimYaml(text2) {
  yaml ??= __require("./yaml.cjs");
  const anchors = /* @__PURE__ */ new Map();
  const skim = (node, depth) => {
    if (yaml.isAlias(node)) return anchors.get(node.source);
    if (yaml.isScalar(node)) return anchors.set(node.anchor, scalarValue(node)).get(node.anchor);
    if (depth > MAX_DEPTH) return void 0;
    if (yaml.isSeq(node)) return node.items.map((item) => skim(item, depth + 1));
    if (!yaml.isMap(node)) return void 0;
    return Object.fromEntries(
      node.items.map(({ key, value }) => [textOf(skim(key, depth + 1)), skim(value, depth + 1)])
    );
  };
  return text2.split(/^---(?=\s)/m).map((part) => {
    try {
      const document = part.length > MAX_CHARACTERS ? void 0 : skim(yaml.parseDocument(part, OPTIONS).contents, 0);
      return isContainer(document) ? document : void 0;
    } catch {
      return void 0;
    }
  });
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
  summary: "both sides parse to the same JSON. Numbers compare by their digits; a repeated key never matches. An argument is the document that unset text stands for",
  takes: "value",
  argumentIsOptional: true,
  opens: "document",
  canonical(value, unset) {
    if (unset !== void 0 && (value === null || value === "")) return unset;
    return typeof value === "string" ? parseJsonDocument(value) ?? value : value;
  }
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
  (text2) => {
    const tokens = text2.match(TEMPLATE_TOKEN) ?? [];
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
    (text2) => sortAlternatives(parseJsonDocument(text2))
  ),
  opens: "document"
};

// src/comparators/forward-action.ts
var hasOtherField = (block2, known) => isFields(block2) && Object.keys(block2).some((field) => !known.includes(field) && !isEmpty(block2[field]));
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
  (text2) => text2.replace(COMPUTE_API, "")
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
var listed2 = (value) => value === null ? value : asList(value);
function normalizeStatement(statement) {
  if (!isFields(statement)) return statement;
  return mapFields(statement, (value, key) => {
    if (key === "Sid") return value === "" ? void 0 : value;
    if (VALUE_LISTS.includes(key)) return listed2(value);
    if (key === "Principal" || key === "NotPrincipal") return isFields(value) ? mapFields(value, listed2) : value;
    return key === "Condition" && isFields(value) ? normalizeConditions(value) : value;
  });
}
function normalizeConditions(operators) {
  const conditions = Object.entries(operators).flatMap(([test, keys2]) => {
    if (!isFields(keys2) || Object.keys(keys2).length === 0) return [{ test, keys: keys2 }];
    return Object.entries(keys2).map(([key, values]) => ({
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
    (text2) => {
      const policy = parseJsonDocument(text2);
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
  (text2, _argument, context2) => /^\d{12}$/.test(text2) ? `arn:${partitionOf(context2)}:iam::${text2}:root` : void 0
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
  (text2) => /^aws:/i.test(text2) ? text2.toLowerCase() : text2.replace(/^[^/]*/, (name) => name.toLowerCase())
);

// src/comparators/listeners.ts
function groupsIn(actions2) {
  return asList(actions2).flatMap((action) => [
    child(action, "target_group_arn"),
    ...asList(child(action, "forward")).flatMap((forward) => asList(child(forward, "target_group"))).map((group2) => child(group2, "arn"))
  ]);
}
function connectionsIn(plan2) {
  const managed = (kind) => [...plan2.stateOf(`aws_lb_${kind}`), ...plan2.stateOf(`aws_alb_${kind}`)].filter(({ mode, address }) => mode === "managed" && !plan2.plannedAt(address)?.importing).map(({ values }) => values);
  const balancerOf = (listener) => textOf(listener)?.replace(/:listener(\/.+)\/\w+$/, ":loadbalancer$1");
  const connect = (balancer, actions2) => groupsIn(actions2).flatMap((group2) => balancer && group2 ? keyOf([balancer, group2]) : []);
  return /* @__PURE__ */ new Set([
    ...managed("listener").flatMap((own) => connect(child(own, "load_balancer_arn"), child(own, "default_action"))),
    ...managed("listener_rule").flatMap((own) => connect(balancerOf(child(own, "listener_arn")), child(own, "action")))
  ]);
}
var connections = /* @__PURE__ */ new WeakMap();
var forwardsHere = {
  summary: "it is drift that adds a load balancer whose listener or rule, in the state, forwards to this target group",
  explains({ before, after }, _argument, { section, plan: plan2, change }) {
    if (section !== "drift" || before !== void 0) return false;
    const known = connections.get(plan2) ?? connectionsIn(plan2);
    connections.set(plan2, known);
    return known.has(keyOf([after, child(change.after, "arn")]));
  }
};

// src/comparators/lookups.ts
var sameObject = {
  ...spelling(
    "each side, or its last segment, names the same object of the given type",
    (text2, lookup, { plan: plan2 }) => {
      const named2 = (key) => {
        const object2 = plan2.stateOf(lookup.type).find(({ values }) => textOf(child(values, lookup.by)) === key);
        return lookup.gives.map((attribute) => textOf(child(object2?.values, attribute))).find(Boolean);
      };
      const start = text2.lastIndexOf("/") + 1;
      const name = named2(text2.slice(start));
      return name ? text2.slice(0, start) + name : named2(text2);
    }
  ),
  takes: "lookup"
};
var inZone = {
  ...spelling(
    "a record's name is written with and without its zone, which the plan holds",
    (text2, lookup, context2) => {
      const id = child(context2.change.before, lookup.by);
      const zone = context2.plan.stateOf(lookup.type).find(({ values }) => id && (child(values, "id") || child(values, lookup.by)) === id);
      const domain = lookup.gives.map((attribute) => textOf(child(zone?.values, attribute))).find(Boolean);
      if (!domain || text2 === "") return void 0;
      if (text2 === "@" || text2 === domain) return domain;
      return text2.endsWith(`.${domain}`) ? text2 : `${text2}.${domain}`;
    }
  ),
  takes: "lookup"
};

// src/comparators/network.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
var dnsName = spelling(
  "a host name differs only in case, a final dot, or `\\052` for `*`. MX and SRV numbers before it must match",
  (text2) => {
    if (!/^(\d+ ){0,3}[\w*\\-][\w.*\\-]*$/.test(text2)) return void 0;
    return text2.toLowerCase().replaceAll("\\052", "*").replace(/(?<!\\)\.$/, "");
  }
);
var ipv6 = spelling(
  "both sides spell the same IPv6 address",
  (text2) => /^[\da-f:]{2,39}$/i.test(text2) && import_ipaddr.default.IPv6.isValid(text2) ? import_ipaddr.default.IPv6.parse(text2).toNormalizedString() : void 0
);
var EC2_HOST = /^(?:ip|ec2)-(\d+(?:-\d+){3})\.(?:ec2|compute-1|[a-z]+(?:-[a-z]+)+-\d\.compute)\.(?:internal|amazonaws\.com(?:\.cn)?)$/;
var namedAfter = {
  summary: "it is drift to the EC2 host name of the new address in the named neighbour, which is judged by itself",
  takes: "name",
  explains({ after }, neighbour, { section }, parents) {
    const address = EC2_HOST.exec(textOf(after) ?? "")?.[1]?.replaceAll("-", ".");
    if (section !== "drift" || !address) return false;
    return address === child(parents.after, neighbour) && address !== child(parents.before, neighbour);
  }
};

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
  var bl, bt, n, cmp, ri, bz = b.slice(), ai = bl = b.length, al = a.length, r3 = a.slice(0, bl), rl = r3.length, q = y2, qc = q.c = [], qi = 0, p = dp + (q.e = x.e - y2.e) + 1;
  q.s = k;
  k = p < 0 ? 0 : p;
  bz.unshift(0);
  for (; rl++ < bl; ) r3.push(0);
  do {
    for (n = 0; n < 10; n++) {
      if (bl != (rl = r3.length)) {
        cmp = bl > rl ? 1 : -1;
      } else {
        for (ri = -1, cmp = 0; ++ri < bl; ) {
          if (b[ri] != r3[ri]) {
            cmp = b[ri] > r3[ri] ? 1 : -1;
            break;
          }
        }
      }
      if (cmp < 0) {
        for (bt = rl == bl ? b : bz; rl; ) {
          if (r3[--rl] < bt[rl]) {
            ri = rl;
            for (; ri && !r3[--ri]; ) r3[ri] = 9;
            --r3[ri];
            r3[rl] += 10;
          }
          r3[rl] -= bt[rl];
        }
        for (; !r3[0]; ) r3.shift();
      } else {
        break;
      }
    }
    qc[qi++] = cmp ? n : ++n;
    if (r3[0] && cmp) r3[rl] = a[ai] || 0;
    else r3 = [a[ai]];
  } while ((ai++ < al || r3[0] !== UNDEFINED) && k--);
  if (!qc[0] && qi != 1) {
    qc.shift();
    q.e--;
    p--;
  }
  if (qi > p) round(q, p, Big2.RM, r3[0] !== UNDEFINED);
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
  var r3, c, t, x = this, Big2 = x.constructor, s = x.s, e = x.e, half = new Big2("0.5");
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
    r3 = new Big2((s == 1 / 0 ? "5e" : (s = s.toExponential()).slice(0, s.indexOf("e") + 1)) + e);
  } else {
    r3 = new Big2(s + "");
  }
  e = r3.e + (Big2.DP += 4);
  do {
    t = r3;
    r3 = half.times(t.plus(x.div(t)));
  } while (t.c.slice(0, e).join("") !== r3.c.slice(0, e).join(""));
  return round(r3, (Big2.DP -= 4) + r3.e + 1, Big2.RM);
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
      const text2 = textOf(value);
      const measured = text2 === void 0 || text2.length > 100 ? void 0 : measure(text2);
      return measured === void 0 ? value : { amount: measured };
    }
  };
}
var decimal = amount(
  "both sides are the same decimal number, as a number or a string",
  (text2) => /^-?\d+(\.\d+)?$/.test(text2) ? new big_default(text2).toFixed() : void 0
);
var duration = amount("both sides are the same length of time, such as `1h`, `60m` or `3600`", (text2) => {
  if (!/^(\d{1,10}|(\d{1,9}(\.\d{1,9})?(ms|[smhdw])){1,5})$/.test(text2) || /\d{7}\.\d*[1-9]/.test(text2))
    return void 0;
  return String(parse2(/\d$/.test(text2) ? `${text2}s` : text2));
});
var DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
var BINARY_SUFFIXES = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
var quantity = amount("both sides are the same Kubernetes quantity, such as `2Gi` and `2048Mi`", (text2) => {
  const [, digits, suffix = ""] = /^(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d{1,2})?$/.exec(text2) ?? [];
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
  explains(values, neighbour, context2, parents) {
    const { before, after } = values;
    const keepsKeys = Object.keys(isFields(before) ? before : {}).every((key) => child(after, key) !== void 0);
    return (keepsKeys || context2.section === "drift") && isPinned(values, neighbour, parents);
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
  constructor(text2) {
    this.text = text2;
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
    const [, name = "", quote2 = ""] = attribute;
    const value = scanner.takeUntil(quote2);
    if (value === void 0) return void 0;
    scanner.position++;
    tag.push(name, value);
  }
  const end = scanner.take(TAG_END)?.[1];
  return end === void 0 ? void 0 : [...tag, end];
}
function tokenize(text2) {
  const scanner = new Scanner(text2);
  const tokens = [];
  while (scanner.position < text2.length) {
    const previous = tokens.at(-1);
    const openTag = Array.isArray(previous) && previous.at(-1) === ">" ? previous[0] ?? "" : "";
    const closing = openTag.replace("<", "</");
    const content = VERBATIM.includes(openTag) ? scanner.takeUntil(closing) : scanner.takeText();
    if (content === void 0) return void 0;
    const isValue = /^<\w/.test(openTag) && text2.startsWith(closing, scanner.position) && !content.includes("\n");
    if (content.trim() !== "" || isValue && content !== "") tokens.push(content);
    if (scanner.position === text2.length) break;
    const token = scanner.take(OPAQUE)?.[0] ?? readTag(scanner);
    if (token === void 0) return void 0;
    tokens.push(token);
  }
  return tokens;
}
var policyXml = spelling(
  "XML differs only in line ends, space between tags, and the quotes of attributes",
  (text2) => tokenize(text2.replaceAll("\r\n", "\n"))
);

// src/comparators/redirect-url.ts
var redirectUrl = {
  summary: "one side is a block of `host_name` and `protocol`, and the other the same as a URL",
  canonical(value) {
    if (!Array.isArray(value) || value.length !== 1) return value;
    const [host, protocol] = ["host_name", "protocol"].map((field) => textOf(child(value[0], field)));
    if (!host || Object.keys(value[0] ?? {}).some((field) => field !== "host_name" && field !== "protocol"))
      return value;
    return protocol ? `${protocol}://${host}` : host;
  }
};

// src/comparators/security-group-rules.ts
var SOURCES = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups"];
var PROTOCOL_NAMES = { all: "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6" };
function expand(block2, ownId) {
  if (!isFields(block2) || holdsUnknown(block2)) return [block2];
  const shared = mapFields(
    block2,
    (value, key) => SOURCES.includes(key) || key === "self" || isEmpty(value) ? void 0 : value
  );
  const written = textOf(block2.protocol)?.toLowerCase() ?? "";
  const protocol = child(PROTOCOL_NAMES, written) ?? written;
  const rule = protocol === "-1" ? { ...shared, protocol, from_port: 0, to_port: 0 } : { ...shared, protocol };
  const rules2 = SOURCES.flatMap(
    (kind) => asList(block2[kind]).filter((source) => source !== "").map((source) => source === ownId ? { ...rule, self: true } : { ...rule, [kind]: [source] })
  );
  if (block2.self === true) rules2.push({ ...rule, self: true });
  return rules2.length > 0 ? rules2 : [rule];
}
var securityGroupRules = {
  summary: "security group blocks expand to the same rules, one for each source",
  opens: "structure",
  canonical: (value, _argument, { change }) => Array.isArray(value) ? value.flatMap((block2) => expand(block2, child(change.before, "id"))) : value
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
  (text2) => text2.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
);
var trimmed = spelling("only white space at the start or the end differs", (text2) => text2.trim());
var commaList = spelling(
  "comma-separated text has the same items, in any order and spacing",
  (text2) => text2.split(",").map((item) => item.trim()).sort().join(",")
);
var aliases = {
  summary: "the given table maps both sides to one value",
  takes: "fields",
  canonical(value, table) {
    const text2 = textOf(value);
    return (text2 === void 0 ? void 0 : child(table, text2)) ?? value;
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
  explains({ before, after }, type, { plan: plan2 }, parents) {
    const number = before === "$Latest" ? after : before;
    const id = child(parents.before, "id");
    if (![before, after].includes("$Latest") || !id || id !== child(parents.after, "id")) return false;
    const template = plan2.stateOf(type).find(({ mode, values }) => mode === "managed" && child(values, "id") === id);
    if (!template || plan2.plannedAt(template.address)) return false;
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
  "one-per": onePer,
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
  "forwards-here": forwardsHere,
  "redirect-url": redirectUrl,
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
  "named-after": namedAfter,
  rotates,
  from,
  to,
  computed,
  recomputed,
  follows,
  "late-policy": latePolicy,
  mirrors,
  "mirrors-entry": mirrorsEntry,
  counts
};

// src/rules/pattern.ts
var FILTER = String.raw`\w+=[^\],]+`;
var QUOTED = String.raw`"(?:[^"\\\0-\x1F]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
var STEP2 = new RegExp(
  String.raw`(?:^|\.)([^.[\]"\0-\x1F]+)|\[(?:(\d+)|(${QUOTED})|\*|(${FILTER}(?:, ?${FILTER})*))\]`,
  "gy"
);
function parsePattern(text2) {
  const matches = [...text2.matchAll(STEP2)];
  if (text2 === "" || matches.map(([whole]) => whole).join("") !== text2) return void 0;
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

// src/rules/scope.ts
function bind(rule, paths, prefix) {
  return Object.entries(paths).flatMap(([path, tests]) => {
    const pattern = [...prefix, ...parsePattern(path) ?? []];
    const uses = asList(tests).map(splitTest).flatMap(
      ([name, argument]) => COMPARATORS[name] ? [{ rule, name, argument, comparator: COMPARATORS[name] }] : []
    );
    const inner = uses.flatMap(({ comparator }) => bind(rule, comparator.inner ?? {}, pattern));
    return [{ rule, pattern, uses }, ...inner];
  });
}
function scopeAt(cursors) {
  const open2 = cursors.filter(({ binding, position }) => position < binding.pattern.length);
  const chains = /* @__PURE__ */ new Map();
  for (const { binding, position } of cursors) {
    if (isComplete(binding.pattern, position))
      chains.set(binding.rule, [...chains.get(binding.rule) ?? [], ...binding.uses]);
  }
  const next = (step, values) => scopeAt(distinct(open2.flatMap((cursor) => move(cursor, step, values))));
  const upcoming = open2.flatMap(({ binding, position }) => binding.pattern.slice(position, position + 2));
  const hasFilter = upcoming.some((step) => step.kind === "element" && step.filters.length > 0);
  const hasIndex = upcoming.some((step) => step.kind === "exact" && typeof step.step === "number");
  const remembered = memoize((step) => next(step, []));
  const parses = ({ binding }) => chains.get(binding.rule)?.some(({ comparator }) => comparator.opens === "document") ?? false;
  let inside;
  return {
    insideDocument() {
      inside ??= scopeAt(cursors.filter(parses));
      return inside;
    },
    chains: [...chains.values()],
    uses: [...chains.values()].flat(),
    onlyRule: cursors.every(({ binding }) => binding.rule === cursors[0]?.binding.rule) ? cursors[0]?.binding.rule : void 0,
    isExhausted: open2.length === 0,
    enter(step, values) {
      if (open2.length === 0) return NO_RULES;
      if (typeof step === "string") return remembered(step);
      return hasFilter ? next(step, values) : remembered(hasIndex ? step : 0);
    }
  };
}
function move({ binding, position }, step, values) {
  if (typeof step === "string" && binding.rule.outside?.includes(step)) return [];
  return advance(binding.pattern, position, step, values).map((reached) => ({ binding, position: reached }));
}
function distinct(cursors) {
  return [...groupBy(cursors, ({ binding }) => binding)].flatMap(
    ([binding, own]) => unique(own.map(({ position }) => position)).map((position) => ({ binding, position }))
  );
}
var NO_RULES = scopeAt([]);
var starts = /* @__PURE__ */ new WeakMap();
function startOf(rule) {
  const cursors = starts.get(rule) ?? bind(rule, rule.paths, []).map((binding) => ({ binding, position: 0 }));
  starts.set(rule, cursors);
  return cursors;
}
function scopeOf(rules2) {
  return scopeAt(rules2.flatMap(startOf));
}
function usesOf(scope, name, otherName) {
  return scope.uses.filter((use) => use.name === name || use.name === otherName);
}

// src/rules/rule-set.ts
var STRENGTH = ["proven", "known", "accepted"];
function byStrength(a, b) {
  return STRENGTH.indexOf(a.basis) - STRENGTH.indexOf(b.basis) || byText(a.id, b.id);
}
function weakest(bases) {
  return STRENGTH.findLast((basis) => bases.includes(basis)) ?? "proven";
}
function activeRules(builtIn, { rules: rules2, disable }) {
  return [...builtIn, ...rules2].filter(({ id }) => !disable.includes(id));
}
function ruleSetOf(rules2) {
  const sorted = rules2.toSorted(byStrength);
  const forType = memoize(
    (type) => sorted.filter((rule) => matchesAny(asList(rule.type), type) && !matchesAny(asList(rule.except), type))
  );
  const scopesFor = memoize((type) => {
    const ofType = forType(type);
    const conditional = ofType.filter(({ name, when }) => name !== void 0 || when !== void 0);
    return { ofType, conditional, scopes: /* @__PURE__ */ new Map() };
  });
  return {
    forType,
    noticesFor: memoize((type) => forType(type).filter(({ notice }) => notice)),
    scopeFor(change, section, plan2) {
      const { ofType, conditional, scopes } = scopesFor(change.type);
      const unmet = conditional.filter(
        (rule) => rule.name !== void 0 && !matchesGlob(rule.name, change.name) || !conditionsHold(rule, change, plan2)
      );
      const key = unmet.reduce((text2, { id }) => `${text2} ${id}`, section);
      let scope = scopes.get(key);
      if (!scope) {
        scope = scopeOf(ofType.filter((rule) => (rule.in ?? section) === section && !unmet.includes(rule)));
        scopes.set(key, scope);
      }
      return scope;
    }
  };
}

// src/source/passed-bare.ts
var NOT_BARE = "the source does not pass it on as a plain reference";
var MAX_HOPS = 200;
function traceBare(resource2, path, module, source, keepsOrder = false) {
  const files = source(module);
  if (typeof files === "string") return files;
  const isOutput = resource2.mode === "output";
  const block2 = files.blocks.get(isOutput ? `output.${resource2.name}` : blockName(resource2));
  if (!block2) return NOT_BARE;
  let next = {
    expression: keepsOrder ? elementAt(block2, path) : expressionAt(block2, path),
    module,
    owner: { block: block2, key: resource2.index },
    rest: []
  };
  for (let hops = 0; hops < MAX_HOPS; hops++) {
    if (typeof next === "string" || "attribute" in next) return next;
    next = takeHop(next, source);
  }
  return NOT_BARE;
}
function elementAt(block2, [name, index]) {
  return block2.attributes.get(String(name))?.elements?.[Number(index)];
}
function expressionAt(block2, [name, index, ...rest]) {
  if (index === void 0) return block2.attributes.get(String(name));
  if (typeof index !== "number") return void 0;
  const [only, ...others] = block2.blocks.filter(({ type, labels: labels2 }) => (type === "dynamic" ? labels2[0] : type) === name);
  return only?.type === name && others.length === 0 && only ? expressionAt(only, rest) : void 0;
}
function takeHop({ expression, module, owner, rest }, source) {
  const files = source(module);
  if (typeof files === "string") return files;
  const steps = expression?.bare?.map((step) => typeof step === "object" ? owner?.key : step);
  if (!steps || steps.includes(void 0)) return NOT_BARE;
  const [root, second, ...tail] = [...steps, ...rest];
  const name = String(second);
  if (root === "local") return { expression: files.locals.get(name), module, rest: tail };
  if (root === "each") {
    if (name !== "value" || owner?.key === void 0) return NOT_BARE;
    return { expression: owner.block.attributes.get("for_each"), module, rest: [owner.key, ...tail] };
  }
  if (root === "var")
    return reorders(files.variables.get(name), tail) ? NOT_BARE : toCaller(module, name, tail, source);
  const declared = root === "data" ? `data.${name}.${tail.shift()}` : `${root}.${name}`;
  const block2 = files.blocks.get(declared);
  if (!block2) return NOT_BARE;
  const key = block2.attributes.has("count") || block2.attributes.has("for_each") ? tail.shift() : void 0;
  const [attribute, ...below] = tail;
  if (typeof attribute !== "string") return NOT_BARE;
  if (root === "module") return toOutput(childModule(module, name, key), attribute, below, source);
  return below.length === 0 ? { module, block: declared, key, attribute } : NOT_BARE;
}
function toCaller({ call }, variable, rest, source) {
  if (!call) return NOT_BARE;
  const files = source(call.parent);
  if (typeof files === "string") return files;
  const block2 = files.blocks.get(`module.${call.name}`);
  if (!block2) return NOT_BARE;
  return { expression: block2.attributes.get(variable), module: call.parent, owner: { block: block2, key: call.key }, rest };
}
function toOutput(module, output, rest, source) {
  if (!module) return NOT_BARE;
  const files = source(module);
  if (typeof files === "string") return files;
  const block2 = files.blocks.get(`output.${output}`);
  return reorders(block2, rest) ? NOT_BARE : { expression: block2?.attributes.get("value"), module, rest };
}
function reorders(declaration, rest) {
  return declaration?.makesSet === true && rest.some((step) => typeof step === "number");
}

// src/causes/instances.ts
function indexInstances(changes, configuration) {
  const blocks = /* @__PURE__ */ new Map();
  const calls = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const module = change.deposed || !holdsUnknown(change.after) ? void 0 : configuration.moduleAt(change.module);
    if (!module) continue;
    const block2 = `${module.id} ${blockName(change)}`;
    blocks.set(block2, (blocks.get(block2) ?? /* @__PURE__ */ new Map()).set(change.index, change));
    for (let call = module.call; call; call = call.parent.call) {
      const name = `${call.parent.id} ${call.name}`;
      calls.set(name, (calls.get(name) ?? /* @__PURE__ */ new Set()).add(call.key));
    }
  }
  return {
    ofBlock: (module, block2) => blocks.get(`${module.id} ${block2}`) ?? /* @__PURE__ */ new Map(),
    keysOfCall: (module, call) => [...calls.get(`${module.id} ${call}`) ?? []]
  };
}

// src/causes/references.ts
var MAX_SOURCES = 25;
var MAX_NESTING = 300;
var NOTHING = { sources: [], isPartial: false };
var DEAD_END = { sources: [], isPartial: true };
var NOT_OBJECTS = ["count", "path", "terraform", "tofu", "self"];
function merge(parts) {
  const sources = unique(parts.flatMap((part) => part.sources));
  return {
    sources: sources.slice(0, MAX_SOURCES),
    isPartial: sources.length > MAX_SOURCES || parts.some((part) => part.isPartial)
  };
}
function longestReferences(expression) {
  const paths = unique(referencesIn(expression)).map(parsePath);
  const prefixes = new Set(paths.flatMap((path) => path.map((_, length) => JSON.stringify(path.slice(0, length)))));
  return paths.filter((path) => !prefixes.has(JSON.stringify(path)));
}
var ReferenceResolver = class {
  constructor(instances, source) {
    this.instances = instances;
    this.source = source;
  }
  instances;
  source;
  resolved = /* @__PURE__ */ new Map();
  nesting = 0;
  upstreamOf(module, block2, path) {
    return this.ofExpression(expressionsAt(block2, path), module, block2);
  }
  ofExpression(expression, module, owner) {
    return merge(
      longestReferences(expression).map((path) => {
        if (path[0] !== "each") return this.ofReference(path, module);
        return startsWith(path, ["each", "value"]) ? this.ofExpression(owner?.for_each_expression, module) : NOTHING;
      })
    );
  }
  ofReference(path, module) {
    const key = `${module.id} ${JSON.stringify(path)}`;
    const known = this.resolved.get(key);
    if (known) return known;
    if (this.nesting > MAX_NESTING) return DEAD_END;
    this.resolved.set(key, DEAD_END);
    this.nesting++;
    const upstream = this.follow(path, module);
    this.nesting--;
    this.resolved.set(key, upstream);
    return upstream;
  }
  follow([root, second, ...rest], module) {
    const name = String(second);
    if (second === void 0 || NOT_OBJECTS.includes(String(root))) return NOTHING;
    if (root === "var") {
      const { call } = module;
      return call ? this.ofExpression(child(call.config.expressions, name), call.parent, call.config) : NOTHING;
    }
    if (root === "local") {
      const files = this.source(module);
      const local = typeof files === "string" ? void 0 : files.locals.get(name);
      return local ? merge(local.references.map((path) => this.ofReference(path, module))) : DEAD_END;
    }
    if (root === "module") return this.ofOutputs(module, name, rest);
    return this.ofResource(module, root === "data" ? `data.${name}.${rest.shift()}` : `${root}.${name}`, rest);
  }
  ofOutputs(parent, name, rest) {
    const call = named(parent.config.module_calls, name);
    const keys2 = this.instances.keysOfCall(parent, name).filter((key2) => key2 !== void 0);
    const startsWithKey = rest.length > 0 && !named(call?.module?.outputs, String(rest[0]));
    const isRepeated = Boolean(call?.count_expression ?? call?.for_each_expression) || keys2.length > 0 || startsWithKey;
    const [key, output] = isRepeated ? rest : [void 0, ...rest];
    const changed = key === void 0 ? keys2 : [];
    return merge(
      (changed.length > 0 ? changed : [key]).map((instanceKey2) => {
        const module = childModule(parent, name, instanceKey2);
        if (!module) return DEAD_END;
        const outputs = output === void 0 ? Object.values(module.config.outputs ?? {}) : [named(module.config.outputs, String(output))];
        return merge(outputs.map((item) => this.ofExpression(item?.expression, module)));
      })
    );
  }
  ofResource(module, block2, rest) {
    const instances = this.instances.ofBlock(module, block2);
    const [key, step] = instances.has(void 0) ? [void 0, ...rest] : rest;
    const attribute = typeof step === "string" ? step : void 0;
    const changes = key === void 0 ? [...instances.values()] : [instances.get(key) ?? []].flat();
    const sources = changes.filter((change) => attribute === void 0 || holdsUnknown(child(change.after, attribute))).map((change) => ({ change, attribute }));
    return merge([{ sources, isPartial: false }]);
  }
};

// src/causes/tracer.ts
function isConfigured(configuration, change, path) {
  return expressionsAt(configuration.blockOf(change), path).length > 0;
}
function tracerFor(changes, configuration, source) {
  const instances = indexInstances(changes, configuration);
  const references = new ReferenceResolver(instances, source);
  return (change, path, hints) => {
    const module = configuration.moduleAt(change.module);
    const block2 = configuration.blockOf(change);
    if (!module || !block2) return { ...DEAD_END, doubt: "the plan lacks its configuration" };
    const target = traceBare(change, path, module, source, hints?.keepsOrder);
    if (typeof target !== "string") {
      const origin = instances.ofBlock(target.module, target.block).get(target.key);
      if (origin && holdsUnknown(child(origin.after, target.attribute))) {
        return { sources: [{ change: origin, attribute: target.attribute }], isPartial: false };
      }
    }
    return { ...references.upstreamOf(module, block2, path), doubt: typeof target === "string" ? target : NOT_BARE };
  };
}

// src/plan/masks.ts
function anyMarked(mask) {
  if (typeof mask !== "object" || mask === null) return mask === true;
  if (Array.isArray(mask)) return mask.some(anyMarked);
  for (const key in mask) if (anyMarked(mask[key])) return true;
  return false;
}
function childMask(mask, step) {
  return mask === true || child(mask, step);
}
function mergeMasks(a, b) {
  if (a === true || b === true) return true;
  if (b === void 0) return a;
  if (!isContainer(a) || !isContainer(b)) return isContainer(a) ? a : b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => mergeMasks(a[index], b[index]));
  }
  if (Array.isArray(a) || Array.isArray(b)) return anyMarked(a) || anyMarked(b);
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, mergeMasks(child(a, key), child(b, key))]));
}
function withUnknowns(value, mask) {
  if (mask === true) return UNKNOWN;
  if (!anyMarked(mask)) return value;
  if (Array.isArray(mask)) {
    const items = Array.isArray(value) ? value : [];
    return Array.from({ length: Math.max(items.length, mask.length) }, (_, i) => withUnknowns(items[i], mask[i]));
  }
  const unknowns = Object.entries(mask).filter(([, inner]) => anyMarked(inner)).map(([key, inner]) => [key, withUnknowns(child(value, key), inner)]);
  return { ...isFields(value) ? value : {}, ...Object.fromEntries(unknowns) };
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan2) {
        components = this.expandDiscarded(components, plan2, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan2 = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan2 ? plan2.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan2 ? plan2.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan2) {
      maxEditLength -= plan2.discard.discardedOld + plan2.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan2, options) {
    const { prefixLen, discard } = plan2;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/diff/canonical.ts
var ABSENT = keyOf(void 0);
var NO_VALUES = [];
function applyUses(uses, value, context2, parent) {
  if (uses.length === 0) return value;
  let result = value;
  for (const { comparator, argument } of uses) {
    if (comparator.canonical && result !== UNKNOWN) result = comparator.canonical(result, argument, context2, parent);
  }
  return result;
}
function orderingOf({ uses }, lists) {
  const free = uses.find(({ name }) => name === "set" || name === "unordered");
  const keyed = uses.find(({ name }) => name === "keyed-by");
  const keyFields = asList(keyed?.argument);
  if (free) return { use: free, dropsRepeats: free.name === "set", keyFields };
  const hasDistinctKeys = (list) => unique(list.map((item) => elementKey(item, keyFields))).length === list.length;
  return keyed && lists.every(hasDistinctKeys) ? { use: keyed, dropsRepeats: false, keyFields } : void 0;
}
function elementKey(element, fields) {
  const values = fields.map((field) => child(element, field));
  return values.every(isUnset) ? void 0 : keyOf(values.map((value) => value ?? ""));
}
function canonicalKey(value, outerScope, context2, parent) {
  const result = applyUses(outerScope.uses, value, context2, parent);
  if (!isContainer(result)) return keyOf(result);
  if (isContainer(value)) return keyOfContainer(result, outerScope, context2);
  const isFinal = ({ comparator: { opens, canonical }, argument }) => !opens && isContainer(canonical?.(value, argument, context2, parent));
  if (outerScope.uses.some(isFinal)) return keyOf(result);
  return keyOfContainer(result, outerScope.insideDocument(), { ...context2, inDocument: true });
}
function keyOfContainer(container, scope, context2) {
  if (scope.isExhausted && scope.uses.length === 0) return keyOf(container);
  let text2 = "";
  if (Array.isArray(container)) {
    const keys2 = container.map((item, index) => canonicalKey(item, scope.enter(index, [item]), context2, container));
    const ordering = keys2.length > 1 ? orderingOf(scope, [container]) : void 0;
    for (const key of ordering ? sortTexts(ordering.dropsRepeats ? unique(keys2) : keys2) : keys2) text2 += `${key},`;
    return `[${text2}]`;
  }
  for (const field of sortTexts(Object.keys(container))) {
    const key = canonicalKey(container[field], scope.enter(field, NO_VALUES), context2, container);
    if (key !== ABSENT) text2 += `${field.length}"${field}:${key},`;
  }
  return `{${text2}}`;
}

// src/diff/align.ts
var MAX_EDITS = 400;
var MAX_COMPARISONS = 2500;
var NAME_FIELDS = ["Sid", "name", "Name", "key", "Key"];
function nameOf(element, keyFields = [], needsName = false) {
  if (!isFields(element)) return [];
  const texts = (fields) => fields.flatMap((field) => textOf(child(element, field)) || []);
  const name = keyFields.length > 0 ? texts(keyFields) : texts(NAME_FIELDS).slice(0, 1);
  if (name.length > 0 || !needsName) return name;
  return Object.keys(element).sort().map((field) => asList(element[field])[0]).filter((first) => typeof first === "string" && first !== "").slice(0, 2).sort((a, b) => a.length - b.length);
}
var matchOf = (before, after) => ({ index: (after ?? before)?.index ?? 0, before, after });
function alignInOrder(before, after) {
  const keys2 = (elements) => elements.map(({ key }) => key);
  const hunks = diffArrays(keys2(before), keys2(after), { maxEditLength: MAX_EDITS });
  if (!hunks) return byPosition(before, after);
  const runs = [];
  let [oldStart, oldEnd, newStart, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...hunks, { added: false, removed: false, count: 0 }]) {
    if (removed) oldEnd += count;
    if (added) newEnd += count;
    if (added || removed) continue;
    runs.push(alignEdited(before.slice(oldStart, oldEnd), after.slice(newStart, newEnd)));
    runs.push(byPosition(before.slice(oldEnd, oldEnd + count), after.slice(newEnd, newEnd + count)));
    oldStart = oldEnd += count;
    newStart = newEnd += count;
  }
  return runs.flat();
}
function byPosition(before, after) {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, i) => matchOf(before[i], after[i]));
}
function alignEdited(before, after) {
  if (before.length === after.length) return byPosition(before, after);
  return pairBy(before, after, ({ value }) => nameOf(value)[0], pairSimilar);
}
function alignInAnyOrder(before, after, { dropsRepeats, keyFields }) {
  const sorted = (elements) => elements.toSorted((a, b) => byText(a.key, b.key)).filter(({ key, value }, i, all) => !dropsRepeats || key !== all[i - 1]?.key || holdsUnknown(value)).map(({ value, marks, key }, index) => ({ value, index, marks, key }));
  const identity = ({ value }) => elementKey(value, keyFields);
  const pairUnnamed = (removed, added) => {
    const [old, fresh] = [removed, added].map(
      (elements) => groupBy(elements, (element) => identity(element) === void 0)
    );
    return [
      ...pairSimilar(old?.get(true) ?? [], fresh?.get(true) ?? []),
      ...unpaired(old?.get(false) ?? [], fresh?.get(false) ?? [])
    ];
  };
  const pairRest = (removed, added) => keyFields.length === 0 ? unpaired(removed, added) : pairBy(removed, added, identity, pairUnnamed);
  return pairBy(sorted(before), sorted(after), ({ key }) => key, pairRest);
}
function pairBy(before, after, identity, pairRest) {
  const waiting = groupBy(before.toReversed(), identity);
  waiting.delete(void 0);
  const matches = after.map((element) => matchOf(waiting.get(identity(element))?.pop(), element));
  const paired = matches.filter((match) => match.before);
  if (paired.length === before.length && paired.length === after.length) return paired;
  const taken = new Set(paired.flatMap((match) => [match.before, match.after]));
  const isLeft = (element) => !taken.has(element);
  return [...paired, ...pairRest(before.filter(isLeft), after.filter(isLeft))];
}
function unpaired(before, after) {
  return [...before.map((element) => matchOf(element)), ...after.map((element) => matchOf(void 0, element))];
}
function pairSimilar(before, after) {
  if (before.length * after.length > MAX_COMPARISONS) return unpaired(before, after);
  const fieldsOf = ({ value }) => isFields(value) ? Object.entries(value).map((entry) => keyOf(entry)) : [];
  const isOnlyChoice = before.length === 1 && after.length === 1;
  const free = new Map(before.map((element) => [element, new Set(fieldsOf(element))]));
  const matches = after.map((element) => {
    const fields = fieldsOf(element);
    const scored = [...free].map(([old, oldFields]) => ({
      old,
      shared: fields.filter((field) => oldFields.has(field)).length
    }));
    const [best] = scored.sort((a, b) => b.shared - a.shared);
    if (!best || best.shared === 0 || best.shared * 2 < fields.length && !isOnlyChoice)
      return matchOf(void 0, element);
    free.delete(best.old);
    return matchOf(best.old, element);
  });
  return [...unpaired([...free.keys()], []), ...matches];
}

// src/diff/difference.ts
function placesAlong(place) {
  const places = [];
  for (let current = place; current?.parent; current = current.parent) places.push(current);
  return places.reverse();
}
function differenceAt(place, explanation) {
  const path = [];
  for (let current = place; current?.step !== void 0; current = current.parent)
    path.push(current.step);
  return { path: path.reverse(), place, explanation };
}

// src/diff/compare.ts
function rootOf(change, scope) {
  const { before, after, beforeMarks, afterMarks } = change;
  return { before: before ?? {}, after: after ?? {}, beforeMarks, afterMarks, scope, inDocument: false };
}
function compare(place, comparison) {
  if (equal(place.before, place.after)) return compareMarks(place);
  if (place.after === UNKNOWN) return [differenceAt(place)];
  if (place.scope.uses.length === 0) return compareInside(place, comparison) ?? [differenceAt(place)];
  const context2 = contextAt(place, comparison);
  const rule = place.scope.chains.find((chain) => chainExplains(chain, place, context2))?.[0]?.rule;
  if (rule) return [differenceAt(place, rule), ...lostMark(place)];
  const fromPlan = comparison.explainFromPlan?.(place);
  if (fromPlan) return [fromPlan];
  const { opened, rules: rules2 } = open(place, context2);
  const inside = isSameDocument(opened, comparison) ? [] : compareInside(opened, comparison);
  if (!inside) return [differenceAt(opened)];
  if (rules2.length === 0) return inside;
  const visible = inside.filter(({ explanation }) => !explanation);
  const explanations = inside.flatMap(({ explanation }) => explanation ?? []);
  const openers = visible.length > 0 ? [] : rules2.filter(({ basis }) => explanations.length === 0 || basis !== "proven");
  const noise = unique([...openers, ...explanations]);
  return [...visible, ...noise.map((explanation) => differenceAt(place, explanation)), ...lostMark(place)];
}
function contextAt({ inDocument }, { context: context2 }) {
  return inDocument ? { ...context2, inDocument } : context2;
}
function chainExplains(chain, place, context2) {
  const parents = { before: place.parent?.before, after: place.parent?.after };
  if (!holdsUnknown(place.after) && chain.some(({ comparator, argument }) => comparator.explains?.(place, argument, context2, parents))) {
    return true;
  }
  if (typeof place.step === "number" && (place.before === void 0 || place.after === void 0)) return false;
  if (!chain.some(({ comparator }) => comparator.canonical && !comparator.opens)) return false;
  return equal(
    applyUses(chain, place.before, context2, parents.before),
    applyUses(chain, place.after, context2, parents.after)
  );
}
function open(place, context2) {
  const { step, parent, name } = place;
  let { before, after } = place;
  const rules2 = [];
  for (const use of place.scope.uses) {
    if (!use.comparator.opens) continue;
    const [old, fresh] = [applyUses([use], before, context2, void 0), applyUses([use], after, context2, void 0)];
    const isUnparsed = [old, fresh].some((side) => typeof side === "string" && side !== "");
    if (isUnparsed || old === before && fresh === after) continue;
    [before, after] = [old, fresh];
    rules2.push(use.rule);
  }
  if (rules2.length === 0) return { opened: place, rules: rules2 };
  const isMarked = anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const texts = [place.before, place.after].filter((side) => typeof side === "string");
  const inDocument = place.inDocument || texts.length > 0;
  const scope = texts.length > 0 ? place.scope.insideDocument() : place.scope;
  return {
    opened: {
      step,
      parent,
      before,
      after,
      beforeMarks: isMarked,
      afterMarks: isMarked,
      scope,
      name,
      texts,
      inDocument
    },
    rules: rules2
  };
}
function isSameDocument(place, comparison) {
  const { texts, scope, before, after } = place;
  if (!texts?.length || !scope.onlyRule || !isContainer(before) || !isContainer(after)) return false;
  const context2 = contextAt(place, comparison);
  return keyOfContainer(before, scope, context2) === keyOfContainer(after, scope, context2);
}
function compareInside(place, comparison) {
  const { before, after } = place;
  if (typeof before !== "object" || typeof after !== "object") return void 0;
  const isFilledIn = (blank, filled) => !place.inDocument && blank === null && !isEmpty(filled);
  const both = (is2) => is2(before) && (is2(after) || isFilledIn(after, before)) || is2(after) && isFilledIn(before, after);
  if (both(Array.isArray)) return compareLists(place, comparison);
  return both(isFields) ? compareFields(place, comparison) : void 0;
}
function compareFields(place, comparison) {
  const [before, after] = [isFields(place.before) ? place.before : {}, isFields(place.after) ? place.after : {}];
  const marksDiffer = (anyMarked(place.beforeMarks) || anyMarked(place.afterMarks)) && !equal(place.beforeMarks, place.afterMarks);
  const keys2 = [];
  for (const key in before)
    if (marksDiffer || !Object.hasOwn(after, key) || !equal(before[key], after[key])) keys2.push(key);
  for (const key in after) if (!Object.hasOwn(before, key)) keys2.push(key);
  const differences = [];
  for (const key of sortTexts(keys2))
    for (const difference of compare(placeBelow(place, key), comparison)) differences.push(difference);
  return differences;
}
function placeBelow(parent, step, match, name) {
  const before = match ? match.before?.value : child(parent.before, step);
  const after = match ? match.after?.value : child(parent.after, step);
  return {
    step,
    parent,
    before,
    after,
    beforeMarks: match ? match.before?.marks : childMask(parent.beforeMarks, step),
    afterMarks: match ? match.after?.marks : childMask(parent.afterMarks, step),
    scope: parent.scope.enter(step, [before, after]),
    name,
    texts: void 0,
    inDocument: parent.inDocument
  };
}
function compareLists(place, comparison) {
  const context2 = contextAt(place, comparison);
  const [oldList = [], newList = []] = [place.before, place.after].map((side) => Array.isArray(side) ? side : []);
  const elements = (list, marks) => list.map((value, index) => ({
    value,
    index,
    marks: childMask(marks, index),
    key: canonicalKey(value, place.scope.enter(index, [value]), context2, list)
  }));
  const [before, after] = [elements(oldList, place.beforeMarks), elements(newList, place.afterMarks)];
  const ordering = orderingOf(place.scope, [oldList, newList]);
  const matches = ordering ? alignInAnyOrder(before, after, ordering) : alignInOrder(before, after);
  const needsNames = ordering && before.length + after.length > 2;
  const differences = [];
  for (const match of matches) {
    const { before: old, after: fresh } = match;
    if (old && fresh && equal(old.value, fresh.value) && equal(old.marks, fresh.marks)) continue;
    const name = nameOf((old ?? fresh)?.value, ordering?.keyFields, needsNames);
    for (const difference of compare(placeBelow(place, match.index, match, name), comparison))
      differences.push(difference);
  }
  const isReordered = before.length !== after.length || before.some(({ key }, index) => key !== after[index]?.key);
  const isOnlyOrder = ordering && matches.every((match) => match.before && match.after) && differences.every((item) => item.explanation);
  return isOnlyOrder && isReordered ? [differenceAt(place, ordering.use.rule), ...differences] : differences;
}
function compareMarks(place) {
  const [wasMarked, isMarked] = [place.beforeMarks === true, place.afterMarks === true];
  if (isUnset(place.before) || wasMarked && isMarked) return [];
  if (!anyMarked(place.beforeMarks) && !anyMarked(place.afterMarks)) return [];
  if (isContainer(place.before) && !isEmpty(place.before)) {
    const steps = Array.isArray(place.before) ? [...place.before.keys()] : Object.keys(place.before);
    return steps.flatMap((step) => compareMarks(placeBelow(place, step)));
  }
  if (isMarked) return [{ ...differenceAt(place, GAINED_MARK), mark: "gained" }];
  return wasMarked ? [{ ...differenceAt(place), mark: "lost" }] : [];
}
function lostMark(place) {
  const isLost = anyMarked(place.beforeMarks) && !anyMarked(place.afterMarks) && !isEmpty(place.before) && !isEmpty(place.after);
  return isLost ? [{ ...differenceAt(place), mark: "lost" }] : [];
}

// src/value/digest.ts
function sha256(text2, key) {
  const { createHash, createHmac } = __require("node:crypto");
  return (key ? createHmac("sha256", key) : createHash("sha256")).update(text2).digest("hex");
}

// src/rules/acceptance.ts
function isExpired({ until }, now) {
  return until !== void 0 && now.toISOString().slice(0, 10) > until;
}
function describeExpired({ address, type, until, why }) {
  const subject = asList(address ?? type).map((pattern) => `\`${pattern}\``);
  return `The acceptance for ${subject.join(", ")} expired after ${until}, and no longer applies. Its reason was: ${why}`;
}
function activeAcceptances(acceptances, now) {
  const active = acceptances.filter((acceptance) => !isExpired(acceptance, now)).map(activate);
  return active.sort((a, b) => byText(a.explanation.id, b.explanation.id));
}
function activate(acceptance) {
  const { why, until, paths } = acceptance;
  const id = `accept/${sha256(keyOf(acceptance)).slice(0, 8)}`;
  return {
    acceptance,
    explanation: { id, basis: "accepted", why, fix: until && `The acceptance ends after ${until}.` },
    patterns: paths?.flatMap((path) => [parsePattern(path) ?? []].filter((pattern) => pattern.length > 0))
  };
}
function appliesTo({ acceptance }, change, section) {
  const { address, type, action = "update" } = acceptance;
  return (acceptance.in ?? "changes") === section && action === change.action && (address === void 0 || matchesAny(asList(address), change.address)) && (type === void 0 || matchesAny(asList(type), change.type));
}

// src/judge/judgement.ts
var NO_ORIGIN = { causes: [], reads: [], isPartial: false };
function worstOf(items) {
  if (items.some(({ verdict }) => verdict === "meaningful")) return "meaningful";
  return items.some(({ verdict }) => verdict === "unverified") ? "unverified" : "noise";
}
function explained(finding, explanation, basis = explanation.basis) {
  return { ...finding, verdict: "noise", explanation, basis };
}
function unexplained(finding, verdict = "meaningful") {
  return { ...finding, verdict, explanation: void 0, basis: void 0 };
}
function ruleOf({ explanation }) {
  return explanation ?? {};
}

// src/judge/examine.ts
var ORDERED_REPLACEMENTS = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];
function isForcedByArguments({ action, reason }) {
  return action === "replace" && !ORDERED_REPLACEMENTS.includes(reason ?? "");
}
function differencesOf(comparison, rules2) {
  const { change, section, plan: plan2 } = comparison.context;
  if (change.after === null) return [];
  const scope = change.before === null ? NO_RULES : rules2.scopeFor(change, section, plan2);
  const differences = compareFields(rootOf(change, scope), comparison);
  if (change.before === null) {
    const isBlank = ({ path: [attribute = ""], place }) => isEmpty(place.after) && usesOf(rules2.scopeFor(change, section, plan2).enter(attribute, []), "empty").length > 0;
    return differences.filter((difference) => difference.place.after !== null && !isBlank(difference));
  }
  return section === "drift" ? differences.filter(({ mark }) => !mark) : differences;
}
function examine(comparison, { rules: rules2, acceptances }) {
  const { context: context2 } = comparison;
  const { change, section } = context2;
  const applicable = acceptances.filter((acceptance) => appliesTo(acceptance, change, section));
  const findings = differencesOf(comparison, rules2).map(
    (difference) => accept(toFinding(difference, context2), applicable)
  );
  return {
    change,
    verdict: "meaningful",
    basis: void 0,
    explanation: void 0,
    note: void 0,
    acceptedBy: applicable.find(({ patterns }) => !patterns)?.explanation,
    findings,
    origin: NO_ORIGIN,
    isFollowOn: false,
    notices: rules2.noticesFor(change.type).filter((rule) => findings.some((finding) => raisesNotice(rule, finding)))
  };
}
function toFinding(difference, context2) {
  const isComputed = difference.place.after === UNKNOWN && isLeftToProvider(difference, context2);
  const forcesReplacement = forces(difference.path, context2.change, isComputed);
  const { path, place, mark, echoOf } = difference;
  const isOverruled = forcesReplacement && difference.explanation !== void 0 && !ruleOf(difference).replacement;
  const explanation = isOverruled ? void 0 : difference.explanation;
  return {
    path,
    place,
    mark,
    echoOf,
    explanation,
    verdict: explanation ? "noise" : "meaningful",
    basis: explanation?.basis,
    isComputed: isComputed && !forcesReplacement,
    forcesReplacement,
    note: isOverruled ? "both values mean the same" : void 0,
    trace: void 0,
    origin: void 0
  };
}
function isLeftToProvider({ path, place }, { change, plan: { configuration } }) {
  const isNamedByRule = usesOf(place.scope, "computed", "recomputed").length > 0;
  if (isConfigured(configuration, change, path)) {
    const isInBlock = typeof path[1] === "number" && path.length > 2;
    return isNamedByRule && isInBlock && expressionsAt(configuration.blockOf(change), path.slice(0, 1)).every(isExpression);
  }
  if (isNamedByRule) return true;
  if (!configuration.blockOf(change))
    return change.action !== "update" && path.length === 1 && change.mode !== "output";
  if (path.length > 1) return isConfigured(configuration, change, path.slice(0, 1));
  return !Array.isArray(place.before) || change.action !== "update" && isAllZero(place.before);
}
function isAllZero(value) {
  return isContainer(value) ? Object.values(value).every(isAllZero) : isZero(value);
}
var names = (path) => path.filter((step) => typeof step === "string");
function overlaps(a, b) {
  return startsWith(names(a), names(b)) || startsWith(names(b), names(a));
}
function forces(path, change, isComputed) {
  if (!isForcedByArguments(change)) return false;
  if (change.replacePaths.length === 0) return !isComputed;
  return change.replacePaths.some(
    (forcing) => isComputed ? equal(names(forcing), names(path)) : overlaps(forcing, path)
  );
}
function accept(finding, acceptances) {
  if (acceptances.length === 0 || finding.verdict === "noise" && !finding.forcesReplacement) return finding;
  const values = placesAlong(finding.place).map(({ before, after }) => [before, after]);
  const match = acceptances.find(
    ({ patterns }) => patterns?.some((pattern) => covers(pattern, finding.path, values)) ?? true
  );
  return match ? { ...explained(finding, match.explanation), note: void 0 } : finding;
}
function raisesNotice({ id, notice, paths }, { explanation, path, place }) {
  if (notice?.on === void 0) return explanation?.id === id;
  const isWatched = Object.keys(paths).some((pattern) => covers(parsePattern(pattern) ?? [], path));
  return isWatched && [place.before, place.after].some((value) => equal(value, notice.on));
}

// src/judge/conclude.ts
var basisOf = (findings) => weakest(findings.map(({ basis }) => basis ?? "proven"));
function conclude(judgement, section, triggersAction) {
  const findings = settleNeighbours(judgement);
  const settled = findings === judgement.findings ? judgement : { ...judgement, findings };
  const { change } = judgement;
  if (change.isUnfamiliar && section === "changes")
    return { ...settled, note: "its identity changes, or the entry has a field that plansift does not know" };
  if (triggersAction) return { ...settled, note: "it triggers a provider action" };
  if (change.isUnfamiliar || change.previousAddress || change.importing) return settled;
  const explanation = wholeExplanation(settled, section);
  if (explanation) return { ...settled, verdict: "noise", basis: explanation.basis, explanation };
  if (change.action !== "update" && !isReplacementExcused(settled)) return settled;
  if (findings.length === 0)
    return { ...settled, note: "the plan shows no difference; a type or a write-only value may change" };
  const verdict = worstOf(findings);
  return { ...settled, verdict, basis: verdict === "noise" ? basisOf(findings) : void 0 };
}
function wholeExplanation({ change, findings, acceptedBy }, section) {
  if (change.action === "read" && change.mode === "data") return LATE_READ;
  if (change.action === "open" && change.mode === "ephemeral") return EPHEMERAL_OPEN;
  if (section === "drift" && change.action === "update" && findings.length === 0 && change.after !== null)
    return EQUAL_DRIFT;
  return isForcedByArguments(change) || change.action !== "replace" || change.reason === "replace_by_triggers" ? acceptedBy : void 0;
}
function isReplacementExcused({ change, findings }) {
  const forcing = findings.filter(({ forcesReplacement }) => forcesReplacement);
  const isExcused = (finding) => finding.verdict === "noise" && (ruleOf(finding).replacement === "resource" || ruleOf(finding).paths === void 0);
  return forcing.length > 0 && forcing.every(isExcused) && change.replacePaths.every((path) => forcing.some((finding) => overlaps(finding.path, path))) && findings.every(({ verdict, isComputed }) => verdict === "noise" || isComputed);
}
function settleNeighbours(judgement) {
  const isOpen = (finding) => finding.isComputed && !finding.explanation;
  const isAlone = (finding) => ruleOf(finding).alone === true;
  if (!judgement.findings.some((finding) => isOpen(finding) || isAlone(finding))) return judgement.findings;
  const hasCompany = worstOf(judgement.findings.filter((finding) => !isOpen(finding) && !isAlone(finding))) !== "noise";
  const findings = judgement.findings.map(
    (finding) => hasCompany && isAlone(finding) ? unexplained(finding) : finding
  );
  const own = findings.filter((finding) => !isOpen(finding));
  const { action } = judgement.change;
  const isExcused = action === "replace" && isReplacementExcused({ ...judgement, findings });
  const verdict = action === "update" || isExcused ? worstOf(own) : "meaningful";
  const basis = basisOf(own);
  const hasReason = own.some(({ mark }) => !mark) || findings.some(({ place }) => usesOf(place.scope, "recomputed").length > 0);
  return findings.map((finding) => {
    if (!isOpen(finding)) return finding;
    if (verdict !== "noise") return verdict === finding.verdict ? finding : unexplained(finding, verdict);
    const [use] = usesOf(finding.place.scope, "computed", "recomputed");
    const explanation = use?.rule ?? (isExcused && basis === "accepted" ? NEW_OBJECT : void 0);
    if (!explanation || !hasReason) return finding;
    const isCounted = own.some((other) => other.explanation === explanation);
    return explained(finding, explanation, isCounted ? basis : weakest([basis, explanation.basis]));
  });
}
function withoutAssumptions(judgement) {
  const isAssumed = ({ verdict, basis }) => verdict === "noise" && basis === "known";
  if (!judgement.findings.some(isAssumed)) return judgement;
  const findings = judgement.findings.map(
    (finding) => isAssumed(finding) ? { ...finding, verdict: "unverified" } : finding
  );
  const staysNoise = judgement.verdict !== "noise" || judgement.explanation !== void 0;
  return { ...judgement, findings, verdict: staysNoise ? judgement.verdict : "unverified" };
}

// src/causes/policy-document.ts
var Declined = class extends Error {
};
var MERGED_DOCUMENTS = ["source_policy_documents", "override_policy_documents"];
var INPUTS = ["version", "policy_id", "statement", ...MERGED_DOCUMENTS];
var OUTPUTS = ["id", "json", "minified_json"];
var STATEMENT_INPUTS = [
  "sid",
  "effect",
  "actions",
  "not_actions",
  "resources",
  "not_resources",
  "principals",
  "not_principals",
  "condition"
];
var MEMBER_LISTS = ["actions", "not_actions", "resources", "not_resources", "identifiers", "values"];
var CURRENT_VERSION = "2012-10-17";
var GAP = "(known after apply)";
function withGaps(inputs, name = "") {
  if (Array.isArray(inputs)) return inputs.map((item) => withGaps(item, name));
  if (isFields(inputs)) return mapFields(inputs, withGaps);
  return inputs === UNKNOWN && MEMBER_LISTS.includes(name) ? GAP : inputs;
}
function renderPolicyDocument(inputs) {
  if (!isFields(inputs) || INPUTS.some((name) => holdsUnknown(inputs[name]))) return void 0;
  try {
    requireOnly(inputs, [...INPUTS, ...OUTPUTS]);
    const version2 = String(inputs.version ?? CURRENT_VERSION);
    const sources = documentsIn(inputs.source_policy_documents);
    const statements = asList(inputs.statement).map((statement) => renderStatement(statement, version2));
    const own = { Version: version2, Id: inputs.policy_id, Statement: statements };
    requireDistinctSids(sources.flatMap(({ Statement }) => Statement));
    requireDistinctSids(statements);
    const policy = merge2([...sources, own, ...documentsIn(inputs.override_policy_documents)]);
    return JSON.stringify(mapFields({ ...policy }, (value) => isEmpty(value) ? void 0 : value));
  } catch (error) {
    if (error instanceof Declined) return void 0;
    throw error;
  }
}
function decline() {
  throw new Declined();
}
function requireOnly(fields, known) {
  if (Object.entries(fields).some(([key, value]) => !known.includes(key) && !isEmpty(value))) decline();
}
function requireDistinctSids(statements) {
  const sids = statements.map(({ Sid }) => Sid).filter(Boolean);
  if (new Set(sids).size < sids.length) decline();
}
function strings(value) {
  return asList(value).map((item) => typeof item === "string" ? item : decline());
}
function merge2(policies) {
  const statements = /* @__PURE__ */ new Map();
  for (const statement of policies.flatMap(({ Statement }) => Statement))
    statements.set(statement.Sid || statement, statement);
  return {
    Version: policies.map(({ Version }) => Version ?? "").sort().at(-1),
    Id: policies.findLast(({ Id }) => Id)?.Id,
    Statement: [...statements.values()]
  };
}
function renderStatement(block2, version2) {
  if (!isFields(block2)) return decline();
  requireOnly(block2, STATEMENT_INPUTS);
  const withVariables = (value) => strings(value).map(
    (text2) => version2 !== CURRENT_VERSION && text2.includes("&{") ? decline() : text2.replaceAll("&{", () => "${")
  );
  const conditions = /* @__PURE__ */ new Map();
  for (const condition of asList(block2.condition)) {
    const [test = decline(), variable = decline()] = strings([child(condition, "test"), child(condition, "variable")]);
    const keys2 = conditions.get(test) ?? /* @__PURE__ */ new Map();
    conditions.set(
      test,
      keys2.set(variable, [...keys2.get(variable) ?? [], ...withVariables(child(condition, "values"))])
    );
  }
  const statement = {
    Sid: block2.sid,
    Effect: block2.effect ?? "Allow",
    Action: strings(block2.actions),
    NotAction: strings(block2.not_actions),
    Resource: withVariables(block2.resources),
    NotResource: withVariables(block2.not_resources),
    Principal: renderPrincipals(block2.principals, withVariables),
    NotPrincipal: renderPrincipals(block2.not_principals, withVariables),
    Condition: Object.fromEntries([...conditions].map(([test, keys2]) => [test, Object.fromEntries(keys2)]))
  };
  return mapFields(statement, (value) => isEmpty(value) ? void 0 : value);
}
function renderPrincipals(blocks, withVariables) {
  const byType = /* @__PURE__ */ new Map();
  for (const block2 of asList(blocks)) {
    const [type = decline()] = strings(child(block2, "type"));
    byType.set(type, [...byType.get(type) ?? [], ...withVariables(child(block2, "identifiers"))]);
  }
  const isEveryone = asList(blocks).length === 1 && JSON.stringify(byType.get("*")) === '["*"]';
  return isEveryone ? "*" : Object.fromEntries(byType);
}
function documentsIn(texts) {
  return strings(texts).filter((text2) => text2 !== "").map((text2) => {
    const document = parseJsonDocument(text2);
    if (!isFields(document)) return decline();
    requireOnly(document, ["Version", "Id", "Statement"]);
    const { Version, Id, Statement = [] } = document;
    if (!Array.isArray(Statement)) return decline();
    return { Version: strings(Version)[0], Id: strings(Id)[0], Statement: Statement.map(checkStatement) };
  });
}
function checkStatement(statement) {
  if (!isFields(statement)) return decline();
  const members = (value) => isFields(value) && !isEmpty(value) ? Object.values(value) : decline();
  const filled = (value) => {
    if (strings(value).length === 0) decline();
  };
  for (const [key, value] of Object.entries(statement)) {
    if (key === "Sid" || key === "Effect" && value !== "") strings([value]);
    else if (/^(Not)?(Action|Resource)$/.test(key)) filled(value);
    else if (/^(Not)?Principal$/.test(key) && !child(value, "*")) (value === "*" ? [] : members(value)).forEach(filled);
    else if (key === "Condition") members(value).flatMap(members).forEach(filled);
    else decline();
  }
  return statement;
}

// src/causes/late-documents.ts
var MAX_NESTING2 = 20;
var MAX_LENGTH = 2e6;
function rendererFor(trace) {
  const rendered = /* @__PURE__ */ new Map();
  function ofUpstream({ sources, isPartial }, attributes, depth) {
    const [source, ...others] = sources;
    if (!source || others.length > 0 || isPartial || source.change.action !== "read") return void 0;
    const read = source.change;
    if (!attributes.includes(`${read.type}.${source.attribute}`) || depth > MAX_NESTING2) return void 0;
    if (!rendered.has(read)) rendered.set(read, void 0).set(read, ofRead(read, attributes, depth));
    return rendered.get(read);
  }
  function ofRead(read, attributes, depth) {
    if (!isFields(read.after)) return void 0;
    const merged = [];
    const documentAt = (name, index) => {
      const upstream = trace(read, [name, index], { keepsOrder: true });
      const inner = upstream.doubt === void 0 ? ofUpstream(upstream, attributes, depth + 1) : void 0;
      if (inner) merged.push(inner);
      return inner?.text ?? UNKNOWN;
    };
    const inputs = mapFields(
      read.after,
      (value, name) => MERGED_DOCUMENTS.includes(name) && Array.isArray(value) ? value.map((item, index) => item === UNKNOWN ? documentAt(name, index) : item) : value
    );
    if (merged.reduce((sum, { text: text3 }) => sum + text3.length, 0) > MAX_LENGTH) return void 0;
    const whole = renderPolicyDocument(inputs);
    const text2 = whole ?? renderPolicyDocument(withGaps(inputs));
    if (text2 === void 0) return void 0;
    return {
      text: text2,
      hasGaps: whole === void 0 || merged.some(({ hasGaps }) => hasGaps),
      isMarked: anyMarked(read.afterMarks) || merged.some(({ isMarked }) => isMarked)
    };
  }
  return (upstream, attributes) => ofUpstream(upstream, attributes, 0);
}

// src/causes/ownership.ts
function ownershipIn(plan2) {
  const { blockOf: blockOf2, providers } = plan2.configuration;
  function providerOf(resource2) {
    const key = blockOf2(resource2)?.provider_config_key;
    return key && named(providers, key)?.expressions ? key : key?.split(":").at(-1);
  }
  function livesWith(sibling, parent) {
    const differs = (a, b) => Boolean(a && b) && a !== b;
    return !differs(providerOf(sibling), providerOf(parent)) && !differs(child(sibling.values, "region"), child(parent.values, "region"));
  }
  const nameOf3 = ({ values }, joined3) => keyOf(joined3.map((key) => child(values, key)));
  const indexOf = memoize(
    (type) => memoize(
      (joined3) => groupBy(
        plan2.stateOf(type).filter(({ mode }) => mode === "managed"),
        (resource2) => nameOf3(resource2, joined3.split(" "))
      )
    )
  );
  function refersTo(sibling, parent) {
    const references = referencesIn(blockOf2(sibling)?.expressions).map(parsePath);
    const block2 = parsePath(blockName(parent));
    const toBlock = references.filter((path) => equal(path.slice(0, 2), block2));
    const keys2 = toBlock.flatMap((path) => path.slice(2, 3));
    return toBlock.length > 0 && (parent.index === void 0 || (keys2.length > 0 ? keys2 : [sibling.index]).every((key) => key === parent.index));
  }
  return (sibling, parent, joined3) => {
    if (!livesWith(sibling, parent)) return false;
    const namesakes = indexOf(parent.type)(joined3.join(" ")).get(nameOf3(parent, joined3)) ?? [];
    const hasRival = namesakes.some((other) => other.address !== parent.address && livesWith(sibling, other));
    return !hasRival || sibling.module === parent.module && refersTo(sibling, parent);
  };
}

// src/causes/siblings.ts
function memberFinder(plan2) {
  const indexOf = memoize(({ type, join, where = {} }) => {
    const [attribute = ""] = Object.keys(join);
    const candidates = plan2.stateOf(type).filter(({ mode, address }) => mode === "managed" && !plan2.plannedAt(address)?.importing).filter(({ values }) => Object.entries(where).every(([key, value]) => equal(child(values, key), value)));
    const joined3 = candidates.flatMap(
      (sibling) => asList(child(sibling.values, attribute)).map((key) => ({ key, sibling }))
    );
    return groupBy(joined3, ({ key }) => textOf(key));
  });
  const belongsTo = ownershipIn(plan2);
  function membersOf(parent, siblings) {
    const joins = Object.entries(siblings.join).map(([theirs, ours]) => ({
      theirs,
      key: textOf(child(parent.values, ours))
    }));
    if (!joins.every(({ key }) => key)) return [];
    return (indexOf(siblings).get(joins[0]?.key) ?? []).map(({ sibling }) => sibling).filter(({ values }) => joins.every(({ theirs, key }) => asList(child(values, theirs)).map(textOf).includes(key))).filter((sibling) => belongsTo(sibling, parent, Object.values(siblings.join))).flatMap((sibling) => managedBy(sibling, siblings).map((value) => ({ value, address: sibling.address })));
  }
  function managedBy(sibling, { member, fields = {} }) {
    const sources = Object.entries(fields);
    const reshape = (value) => {
      if (Array.isArray(value)) return value.map(reshape);
      if (!isFields(value)) return value;
      const moved = sources.map(([name, from2]) => [
        name,
        typeof from2 === "string" ? at(value, parsePath(from2)) : membersOf(sibling, from2)[0]?.value
      ]).filter(([, found]) => found !== void 0);
      return { ...mapFields(value, reshape), ...Object.fromEntries(moved) };
    };
    return asList(member === void 0 ? sibling.values : at(sibling.values, parsePath(member))).map(reshape);
  }
  return membersOf;
}

// src/causes/mirrors.ts
function mirrorsIn(plan2, hasReallyDrifted) {
  const membersOf = memberFinder(plan2);
  return (context2) => {
    const parent = { ...context2.change, values: context2.change.after };
    const managed = ({ argument }) => argument.flatMap((siblings) => membersOf(parent, siblings));
    const membersAt = memoize((holder) => {
      const openers = holder.scope.uses.filter(({ comparator }) => comparator.opens === "structure");
      const members = usesOf(holder.scope, "mirrors").flatMap(
        (use) => managed(use).flatMap(
          ({ value, address }) => asList(applyUses(openers, [value], context2, void 0)).map((opened) => ({ value: opened, address, use }))
        )
      );
      return { members, byText: groupBy(members, ({ value }) => textOf(value)) };
    });
    function echo(place, matching) {
      const intact = matching.find(({ address }) => !hasReallyDrifted(address));
      if (intact) return differenceAt(place, intact.use.rule);
      return matching[0] && { ...differenceAt(place), echoOf: matching[0].address };
    }
    return (place) => {
      for (const use of usesOf(place.scope, "counts")) {
        if (place.after === unique(managed(use).map(({ value }) => keyOf(value))).length)
          return differenceAt(place, use.rule);
      }
      const entries = usesOf(place.scope, "mirrors-entry").flatMap(
        (use) => managed(use).filter(({ value }) => child(value, "key") === place.step && equal(child(value, "value"), place.after)).map((member) => ({ ...member, use }))
      );
      if (entries.length > 0 && place.after !== void 0) return echo(place, entries);
      const holder = typeof place.step === "number" ? place.parent : place;
      if (!holder || place.after === void 0 || Array.isArray(place.after) || usesOf(holder.scope, "mirrors").length === 0)
        return void 0;
      const { members, byText: byText2 } = membersAt(holder);
      const exact = typeof place.after === "string" ? byText2.get(place.after) : void 0;
      const matching = exact ?? members.filter(({ value }) => describes(value, place.after, place.scope, context2));
      return echo(place, matching);
    };
  };
}
function describes(managed, reported, scope, context2) {
  if (equal(managed, reported)) return true;
  if (isFields(reported)) {
    if (isEmpty(reported) && isZero(managed)) return true;
    return isFields(managed) && Object.keys(reported).every((key) => describes(child(managed, key), reported[key], scope.enter(key, []), context2));
  }
  if (Array.isArray(reported) && reported.length > 0) {
    if (!Array.isArray(managed) || managed.length !== reported.length) return false;
    const left = [...managed];
    const inAnyOrder = orderingOf(scope, [managed, reported]) !== void 0;
    return reported.every((item, index) => {
      const position = (inAnyOrder ? left : left.slice(0, 1)).findIndex(
        (own) => describes(own, item, scope.enter(index, [item]), context2)
      );
      return position >= 0 && left.splice(position, 1).length > 0;
    });
  }
  if (scope.chains.length === 0) return isZero(managed) && isZero(reported);
  const isBlank = (value) => isZero(isContainer(value) ? value : applyUses(scope.uses, value, context2, void 0));
  return isBlank(managed) && isBlank(reported) || canonicalKey(managed, scope, context2) === canonicalKey(reported, scope, context2);
}

// src/causes/upstream-first.ts
function upstreamFirst(items, upstreamOf) {
  const ordered = [];
  const seen = /* @__PURE__ */ new Set();
  const stack = items.toReversed().map((item) => ({ item, isExpanded: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isExpanded) ordered.push(top.item);
    if (seen.has(top.item)) continue;
    seen.add(top.item);
    stack.push({ item: top.item, isExpanded: true });
    for (const item of upstreamOf(top.item)) stack.push({ item, isExpanded: false });
  }
  return ordered;
}

// src/plan/state.ts
function stateModules(raw) {
  const root = raw.prior_state?.values?.root_module;
  const modules = root ? [root] : [];
  for (const module of modules) for (const inner of module.child_modules ?? []) modules.push(inner);
  return modules;
}
function stateResources(raw, type) {
  return stateModules(raw).flatMap(
    (module) => (module.resources ?? []).filter((resource2) => type === void 0 || resource2.type === type).map((resource2) => ({
      address: resource2.address,
      module: module.address ?? "",
      mode: resource2.mode ?? "managed",
      type: resource2.type,
      name: resource2.name ?? "",
      index: resource2.index,
      values: resource2.values,
      marks: resource2.sensitive_values,
      isDeposed: Boolean(resource2.deposed_key)
    }))
  );
}

// src/plan/context.ts
function contextOf(plan2) {
  const planned = new Map(plan2.changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
  return {
    configuration: readConfiguration(plan2.raw.configuration),
    stateOf: memoize((type) => stateResources(plan2.raw, type).filter(({ isDeposed }) => !isDeposed)),
    plannedAt: (address) => planned.get(address)
  };
}

// src/judge/origins.ts
function mergeOrigins(origins) {
  if (origins.length <= 1) return origins[0] ?? NO_ORIGIN;
  const causes = unique(origins.flatMap((origin) => origin.causes)).sort();
  const reads = unique(origins.flatMap((origin) => origin.reads));
  return {
    causes: causes.slice(0, MAX_SOURCES),
    reads: reads.slice(0, MAX_SOURCES),
    isPartial: Math.max(causes.length, reads.length) > MAX_SOURCES || origins.some((origin) => origin.isPartial)
  };
}
function originOf({ sources, isPartial }, settled) {
  return mergeOrigins([{ ...NO_ORIGIN, isPartial }, ...sources.map((source) => originThrough(source, settled))]);
}
function isInherited({ place, origin, note }) {
  if (place.after !== UNKNOWN || !origin) return false;
  if (origin.causes.length === 0) return origin.reads.length > 0;
  return !origin.isPartial && note === void 0;
}
function visibleArguments({ findings }) {
  return findings.filter(({ verdict, isComputed }) => verdict !== "noise" && !isComputed);
}
function originThrough({ change, attribute }, settled) {
  const source = settled.get(change);
  if (!source) return { ...NO_ORIGIN, isPartial: true };
  if (change.action === "read") return mergeOrigins([{ ...NO_ORIGIN, reads: [change] }, source.origin]);
  if (source.verdict === "noise") return { ...NO_ORIGIN, isPartial: true };
  const own = visibleArguments(source);
  const passedOn = own.find(
    (finding) => finding.path.length === 1 && finding.path[0] === attribute && isInherited(finding)
  );
  if (passedOn?.origin) return passedOn.origin;
  const isLink = change.action === "update" || own.some(({ forcesReplacement }) => forcesReplacement);
  if (isLink && own.length > 0 && own.every(isInherited) && (change.action === "update" || source.origin.causes.length > 0))
    return source.origin;
  return { causes: [change.address], reads: [], isPartial: false };
}

// src/causes/late-policy.ts
var policyScope = memoize(
  (rule) => scopeOf([{ ...rule, paths: { policy: "iam-policy" } }]).enter("policy", [])
);
function compareWithRendering(place, rendering, { rule }, context2, mayReturn2) {
  const isMarked = rendering.isMarked || anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const marks = { beforeMarks: isMarked, afterMarks: isMarked };
  const filledIn = { ...place, ...marks, after: rendering.text, scope: policyScope(rule) };
  const changed = compare(filledIn, { context: context2 }).filter(({ explanation }) => !explanation);
  return rendering.hasGaps ? besideGaps(changed, mayReturn2) : changed;
}
function besideGaps(differences, mayReturn2) {
  const leaving = groupBy(
    differences.filter(({ place }) => place.after === void 0 && mayReturn2(textOf(place.before) ?? "")),
    ({ place }) => place.parent
  );
  const gapsIn = (list) => asList(list?.after).filter((member) => member === GAP).length;
  const covered = new Set([...leaving].flatMap(([list, members]) => members.length <= gapsIn(list) ? members : []));
  return differences.filter((difference) => difference.place.after !== GAP && !covered.has(difference));
}

// src/judge/unknowns.ts
function settleUnknown(finding, context2, settled, render) {
  const { trace, place } = finding;
  if (!trace) return [finding];
  const origin = originOf(trace, settled);
  const traced = { ...finding, origin };
  if (place.after !== UNKNOWN || finding.verdict === "noise") return [traced];
  const follower = usesOf(place.scope, "follows").flatMap((use2) => follow(traced, trace, use2, context2, settled) ?? []);
  if (follower.length > 0) return follower.slice(0, 1);
  if (origin.reads.length === 0) return [{ ...traced, note: noteOnNoise(trace, settled) ?? traced.note }];
  const [use] = usesOf(place.scope, "late-policy");
  const rendering = use && render(trace, asList(use.argument));
  const changed = rendering ? compareWithRendering(place, rendering, use, context2, mayReturn(origin, context2)) : [];
  if (rendering && !rendering.hasGaps) return settleRendered(traced, trace, changed, use.rule);
  const unknown = origin.causes.length > 0 ? { ...traced, note: reasonBesideCauses(origin, trace, rendering && changed, settled) } : { ...unexplained(traced, "unverified"), note: whyUnverified(trace) };
  return [unknown, ...inPlaceOf(unknown, trace, changed)];
}
function noteOnNoise({ sources }, settled) {
  const followsNoise = sources.length > 0 && sources.every(({ change }) => settled.get(change)?.verdict === "noise");
  return followsNoise ? "it follows a change that is noise, but that Terraform still applies" : void 0;
}
function mayReturn({ causes }, { plan: plan2 }) {
  const oldNames = causes.flatMap(
    (address) => ["arn", "id"].flatMap((name) => textOf(child(plan2.plannedAt(address)?.before, name)) || [])
  );
  return (member) => causes.length === 0 || oldNames.some((name) => member.includes(name));
}
function whyUnverified({ sources, doubt }) {
  return sources.length === 1 || doubt === void 0 ? "its new value cannot be worked out from the plan" : doubt;
}
function reasonBesideCauses({ reads }, { doubt }, changed, settled) {
  if (doubt === NOT_BARE && changed?.length) return "its document differs from the policy in more than what is unknown";
  const isLateAnyway = (read) => !settled.get(read)?.origin.causes.length;
  if (reads.some(isLateAnyway)) return "it also depends on a data source that is read only during apply";
  return changed ? void 0 : "it comes through a data source, where an edit would not show";
}
function follow(finding, trace, { rule, argument }, { change }, settled) {
  const { type, attribute, join } = argument;
  const isConfirmed = trace.doubt === void 0;
  if (trace.isPartial || trace.doubt === NOT_BARE || finding.forcesReplacement && !rule.replacement) return void 0;
  if (!trace.sources.every((source) => source.change.type === type && (source.attribute ?? attribute) === attribute))
    return void 0;
  const leader = trace.sources.find(
    (source) => Object.entries(join).every(
      ([theirs, ours]) => theirs.split("|").some(
        (name) => !isEmpty(child(change.after, ours)) && equal(child(source.change.after, name), child(change.after, ours))
      )
    )
  )?.change;
  const judgement = leader && settled.get(leader);
  if (judgement?.verdict !== "noise" || !equal(finding.place.before, child(leader?.before, attribute)))
    return void 0;
  const ownBasis = isConfirmed && rule.basis === "known" ? "proven" : rule.basis;
  return explained(finding, rule, weakest([ownBasis, judgement.basis ?? "proven"]));
}
function settleRendered(finding, trace, changed, rule) {
  if (trace.doubt !== void 0) {
    const unverified = { ...unexplained(finding, "unverified"), note: trace.doubt };
    const shown = inPlaceOf(unverified, trace, changed);
    return shown.length > 0 ? shown : [unverified];
  }
  if (changed.length > 0) return inPlaceOf(finding, trace, changed);
  const losesMark = anyMarked(finding.place.beforeMarks) && !anyMarked(finding.place.afterMarks);
  return finding.forcesReplacement || losesMark ? [finding] : [explained(finding, rule)];
}
function inPlaceOf(finding, { doubt }, changed) {
  if (doubt === NOT_BARE) return [];
  const note = doubt && `this holds only if the document is passed on unchanged: ${doubt}`;
  return changed.map((difference) => ({ ...finding, ...difference, note }));
}

// src/judge/judge.ts
async function judgePlan(plan2, policy, openSource2) {
  const context2 = contextOf(plan2);
  const examined = [...plan2.changes, ...plan2.outputs].map(
    (change) => examine({ context: contextFor(change, "changes", context2) }, policy)
  );
  const settled = await settleChanges(plan2, examined, context2, policy, openSource2);
  const inOrder = (changes) => changes.flatMap((change) => settled.get(change) ?? []);
  return {
    plan: plan2,
    changes: inOrder(plan2.changes),
    outputs: inOrder(plan2.outputs),
    drift: judgeDrift(plan2, context2, policy)
  };
}
function contextFor(change, section, plan2) {
  return { change, section, plan: plan2, inDocument: false };
}
function holdsUnknownArgument({ place, isComputed }) {
  return !isComputed && holdsUnknown(place.after);
}
async function settleChanges(plan2, examined, context2, { acceptances }, openSource2) {
  const triggers = new Set(plan2.actions.map(({ triggeredBy }) => triggeredBy));
  const settled = /* @__PURE__ */ new Map();
  const concluded = (judgement) => conclude(judgement, "changes", triggers.has(judgement.change.address));
  const needsTrace = (change, finding) => holdsUnknownArgument(finding) && isConfigured(context2.configuration, change, finding.path);
  const dependent = [];
  for (const judgement of examined) {
    if (judgement.findings.some((finding) => needsTrace(judgement.change, finding))) dependent.push(judgement);
    else settled.set(judgement.change, concluded(judgement));
  }
  if (dependent.length === 0) return settled;
  const trace = tracerFor(plan2.changes, context2.configuration, await openSource2());
  const render = rendererFor(trace);
  const traced = /* @__PURE__ */ new Map();
  for (const judgement of dependent.sort((a, b) => byText(a.change.address, b.change.address))) {
    const { change } = judgement;
    const findings = judgement.findings.map(
      (item) => needsTrace(change, item) ? { ...item, trace: trace(change, item.path) } : item
    );
    traced.set(change, { ...judgement, findings });
  }
  const upstreamOf = ({ findings }) => findings.flatMap((finding) => finding.trace?.sources.flatMap(({ change }) => traced.get(change) ?? []) ?? []);
  for (const judgement of upstreamFirst([...traced.values()], upstreamOf)) {
    const { change } = judgement;
    const applicable = acceptances.filter((acceptance) => appliesTo(acceptance, change, "changes"));
    const findings = judgement.findings.flatMap((finding) => settleUnknown(finding, contextFor(change, "changes", context2), settled, render)).map((finding) => finding.trace && !finding.trace.doubt ? accept(finding, applicable) : finding);
    settled.set(change, withOrigin(concluded({ ...judgement, findings })));
  }
  return settled;
}
function withOrigin(judgement) {
  const { change, note } = judgement;
  const own = visibleArguments(judgement);
  const origin = mergeOrigins(own.flatMap((finding) => finding.origin ?? []));
  const isPlainUpdate = change.action === "update" && !change.previousAddress && !change.importing && !note;
  const hasOnlyCauses = (finding) => isInherited(finding) && finding.verdict === "meaningful";
  return {
    ...judgement,
    origin,
    isFollowOn: isPlainUpdate && own.length > 0 && own.every(hasOnlyCauses) && origin.causes.length > 0
  };
}
function judgeDrift(plan2, context2, policy) {
  const drifted = new Map(plan2.drift.map((change) => [change.address, change]));
  const hasReallyDrifted = memoize((address) => {
    const change = drifted.get(address);
    if (!change || change.action === "move") return false;
    const differences = differencesOf({ context: contextFor(change, "drift", context2) }, policy.rules);
    return change.action !== "update" || differences.some(({ explanation }) => !explanation);
  });
  const mirrors2 = mirrorsIn(context2, hasReallyDrifted);
  return plan2.drift.map((change) => {
    const own = contextFor(change, "drift", context2);
    return conclude(examine({ context: own, explainFromPlan: mirrors2(own) }, policy), "drift", false);
  });
}

// src/plan/change.ts
var KNOWN_FIELDS = /* @__PURE__ */ new Set([
  ...["address", "previous_address", "module_address", "mode", "type", "name", "index", "index_unknown"],
  ...["provider_name", "deposed", "change", "action_reason"],
  ...["actions", "before", "after", "after_unknown", "before_sensitive", "after_sensitive", "replace_paths"],
  ...["importing", "generated_config", "before_identity", "after_identity"]
]);
function isPlainNoOp({ change, previous_address, address }) {
  const isMoved = !isUnset(previous_address) && previous_address !== address;
  return change.actions.length === 1 && change.actions[0] === "no-op" && !isMoved && !change.importing;
}
function readChange(raw) {
  const { change } = raw;
  return {
    address: raw.address,
    module: raw.module_address ?? "",
    mode: raw.mode ?? "managed",
    type: raw.type,
    name: raw.name ?? "",
    index: raw.index,
    action: actionOf(change),
    createsFirst: change.actions[0] === "create",
    reason: raw.action_reason ?? void 0,
    deposed: raw.deposed ?? void 0,
    previousAddress: raw.previous_address === raw.address ? void 0 : raw.previous_address ?? void 0,
    importing: change.importing ?? void 0,
    replacePaths: change.replace_paths ?? [],
    before: change.before ?? null,
    after: withUnknowns(change.after ?? null, change.after_unknown),
    beforeMarks: change.before_sensitive,
    afterMarks: change.after_sensitive,
    isUnfamiliar: hasUnknownField(raw) || hasUnknownField(change) || changesIdentity(change)
  };
}
function readOutput(name, raw) {
  const change = {
    actions: raw.actions,
    before: { value: raw.before ?? null },
    after: { value: raw.after ?? null },
    after_unknown: { value: raw.after_unknown },
    before_sensitive: { value: raw.before_sensitive },
    after_sensitive: { value: raw.after_sensitive }
  };
  return readChange({ address: `output.${name}`, mode: "output", type: "output", name, change });
}
function actionOf({ actions: actions2, importing }) {
  const words = actions2.join(", ");
  if (words === "delete, create" || words === "create, delete") return "replace";
  if (words === "no-op") return importing ? "import" : "move";
  return words;
}
function hasUnknownField(object2) {
  return Object.keys(object2).some((field) => !KNOWN_FIELDS.has(field));
}
function changesIdentity({ actions: actions2, before_identity: before, after_identity: after }) {
  return actions2[0] === "update" && !isUnset(before) && !isUnset(after) && !equal(before, after);
}

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m2) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m2[x0];
    o += m2[x1];
    o += m2[x2];
    o += m2[x3];
  }
  while (i < end) o += m2[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m2) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m2[x0]}${m2[x1]}${m2[x2]}${m2[x3]}${m2[x4]}${m2[x5]}${m2[x6]}${m2[x7]}${m2[x8]}${m2[x9]}${m2[x10]}${m2[x11]}${m2[x12]}${m2[x13]}${m2[x14]}${m2[x15]}`;
  }
  while (i < end) o += m2[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m2) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m2));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m2);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d2 = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d2 & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toString = (arr, format = "uint16") => decode(arr, false, format);
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toString = (arr) => decode2(arr, false);
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m2, i) => {
  maps[`windows-${i + 1250}`] = m2;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m2, i) => {
  if (m2) maps[`iso-8859-${i + 1}`] = [[33], ...m2];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete2 = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete: incomplete2 });
  return { mapper, incomplete: incomplete2 };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings2;
  const codes = getEncoding(encoding);
  const incomplete2 = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings2) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings2 = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings2);
    if (!loose && incomplete2 && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete: incomplete2, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete2 && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk;
  const cl = chunk.length;
  if (u.length < 3) {
    const a = new Uint8Array(cl + u.length);
    a.set(chunk);
    a.set(u, cl);
    return a;
  }
  const t = new Uint8Array(cl + 3);
  t.set(chunk);
  t.set(u.subarray(0, 3), cl);
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc);
    if (unfinished <= i) {
      const add = i - unfinished;
      return add > 0 ? t.subarray(0, cl + add) : chunk;
    }
  }
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var E_OPTIONS = 'The "options" argument must be of type object';
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases2] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases2) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
var define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false });
function unicodeDecoder(encoding, loose) {
  if (encoding === "utf-8") return loose ? utf8toStringLoose : utf8toString;
  const form = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form);
}
var TextDecoder2 = class {
  #decode;
  #unicode;
  #multibyte;
  #chunk;
  #canBOM;
  constructor(encoding = "utf-8", options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const enc = normalizeEncoding(encoding);
    if (!enc || enc === "replacement") throw new RangeError(E_ENCODING);
    define(this, "encoding", enc);
    define(this, "fatal", !!options.fatal);
    define(this, "ignoreBOM", !!options.ignoreBOM);
    this.#unicode = enc === "utf-8" || enc === "utf-16le" || enc === "utf-16be";
    this.#multibyte = !this.#unicode && isMultibyte(enc);
    this.#canBOM = this.#unicode && !this.ignoreBOM;
  }
  get [Symbol.toStringTag]() {
    return "TextDecoder";
  }
  decode(input, options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const stream = !!options.stream;
    let u = input === void 0 ? new Uint8Array() : fromSource(input);
    const empty2 = u.length === 0;
    if (empty2 && stream) return "";
    if (this.#unicode) {
      let prefix;
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding);
        if (u.length < 3) {
          u = merged;
        } else {
          prefix = merged;
          const add = prefix.length - this.#chunk.length;
          if (add > 0) u = u.subarray(add);
        }
        this.#chunk = null;
      } else if (empty2) {
        this.#canBOM = !this.ignoreBOM;
        return "";
      }
      let suffix = "";
      if (stream || !this.fatal && this.encoding !== "utf-8") {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding);
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail));
          } else {
            suffix = replacementChar;
          }
          u = u.subarray(0, -trail);
        }
      }
      let seenBOM = false;
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u);
        if (bom) {
          seenBOM = true;
          if (prefix) {
            prefix = prefix.subarray(bom);
          } else {
            u = u.subarray(bom);
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true;
      }
      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal);
      try {
        const res = (prefix ? this.#decode(prefix) : "") + this.#decode(u) + suffix;
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false;
        return res;
      } catch (err) {
        this.#chunk = null;
        throw err;
      }
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder) throw new Error(E_MULTI);
      if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal);
      return this.#decode(u, stream);
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal);
      return this.#decode(u);
    }
  }
  #findBom(u) {
    switch (this.encoding) {
      case "utf-8":
        return u.byteLength >= 3 && u[0] === 239 && u[1] === 187 && u[2] === 191 ? 3 : 0;
      case "utf-16le":
        return u.byteLength >= 2 && u[0] === 255 && u[1] === 254 ? 2 : 0;
      case "utf-16be":
        return u.byteLength >= 2 && u[0] === 254 && u[1] === 255 ? 2 : 0;
    }
    throw new Error("Unreachable");
  }
};

// src/plan/wrong-file.ts
var RECIPE = 'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json".';
var CHECK_THE_STEP = "Check the step that wrote it.";
var ZIP_START = "PK";
var BINARY_PLAN = 'this is the binary plan. Convert it with "terraform show -json tfplan > plan.json".';
var ENDS_EARLY = `the JSON ends early, so the file was cut off. ${CHECK_THE_STEP}`;
var TOO_DEEP = `the JSON is nested deeper than the limit of ${MAX_DEPTH} levels. Flatten the value that nests so deep.`;
var TOO_LARGE = `the file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB. Split the configuration, or drop white space with "jq -c".`;
var INVALID_JSON = `the JSON is damaged. ${CHECK_THE_STEP} It should hold unedited output of "show -json".`;
var PLAN_BESIDE_ERROR = `the file holds Terraform's error output beside a plan, so a plan may be missing. ${CHECK_THE_STEP}`;
function holdsErrorOutput(text2) {
  return /^(?:\S{0,40} ){0,3}\S{0,20}(?:Error: |ERROR\b)/m.test(text2);
}
function describeBytes(bytes) {
  if (String.fromCharCode(...bytes.subarray(0, 2)) === ZIP_START) return BINARY_PLAN;
  return "this is binary data, or text in neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.";
}
function describeText(text2) {
  if (text2.trim() === "") return `the file is empty. ${CHECK_THE_STEP}`;
  if (text2.startsWith(ZIP_START)) return BINARY_PLAN;
  if (text2.includes("\0"))
    return "this is binary data, or UTF-16 without a byte order mark. Save the plan JSON as UTF-8.";
  if (/will perform the following actions|No changes\.|Plan:.{0,20} \d+ to |Changes to Outputs:/.test(text2)) {
    return 'this is the text plan. Use the JSON from "terraform show -json tfplan".';
  }
  if (holdsErrorOutput(text2)) return `the file holds Terraform's error output, not a plan. ${CHECK_THE_STEP}`;
  return `no line starts a JSON plan. ${RECIPE}`;
}
function describeJson(keys2) {
  const has = (key) => keys2.includes(key);
  if (has("@level") || has("@module")) return `this is the log stream of "plan -json", which has no values. ${RECIPE}`;
  if (has("lineage") || has("serial")) return `this is a state file, not a plan. ${RECIPE}`;
  if (has("plans") && has("fingerprint"))
    return 'this is a saved plansift report, not a plan. Pass it to "reports", "reviewed-reports" or --reviewed.';
  if (has("format_version") && keys2.every((key) => ["format_version", "terraform_version", "values", "checks"].includes(key))) {
    return 'this is state, not a plan. Pass the plan file to the command: "terraform show -json tfplan".';
  }
  return `this JSON is not a plan: it lacks "format_version" or "planned_values". ${RECIPE}`;
}

// src/plan/decode.ts
function decodeText(bytes, place) {
  try {
    return new TextDecoder2(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${place}: ${describeBytes(bytes)}`);
  }
}

// src/plan/documents.ts
function findPlans(text2, place) {
  const refuse = (problem) => new InputError(`${place}: ${problem}`);
  const opening = /^[ \t]*\{(?=\s*(?:["}]|$))/gm;
  const documents = [];
  let otherText = "";
  let position = 0;
  for (let start = nextStart(0); start !== void 0; start = nextStart(position)) {
    const outline = outlineJson(text2, start);
    if (typeof outline === "string") throw refuse(outline === "too deep" ? TOO_DEEP : ENDS_EARLY);
    otherText += text2.slice(position, start);
    position = outline.end;
    const document = readDocument(text2, outline);
    if (!document)
      throw refuse(start > 0 && documents.length === 0 ? describeDamage(otherText) : INVALID_JSON);
    if (/^\s*[,\]}"]/.test(text2.slice(position, position + 200))) throw refuse(INVALID_JSON);
    documents.push(document);
  }
  otherText += text2.slice(position);
  if (documents.length === 0) throw refuse(describeText(text2));
  const plans = documents.filter(isPlan);
  const stranger = documents.find((document) => !isPlan(document) && (plans.length === 0 || !isLogLine(document)));
  if (stranger) throw refuse(describeJson(stranger.keys));
  if (holdsErrorOutput(otherText) || documents.some(isErrorLogLine))
    throw refuse(PLAN_BESIDE_ERROR);
  if (holdsStrayPlan(otherText)) throw refuse(INVALID_JSON);
  return plans.map(({ fields }) => fields);
  function nextStart(from2) {
    if (text2[from2] === "{" && from2 > 0) return from2;
    opening.lastIndex = from2;
    return opening.test(text2) ? opening.lastIndex - 1 : void 0;
  }
}
function readDocument(text2, outline) {
  if (text2[outline.end - 1] !== "}") return void 0;
  if (/^\{\s*\}/.test(text2.slice(outline.start, outline.end))) return { keys: [], fields: {} };
  const spans = /* @__PURE__ */ new Map();
  for (const { start, end } of outline.members) {
    const [prefix, key] = /^\s*"([^"]*)"\s*:/.exec(text2.slice(start, end)) ?? [];
    if (prefix === void 0 || key === void 0 || spans.has(key)) return void 0;
    spans.set(key, { start: start + prefix.length, end });
  }
  const textOf2 = (key) => text2.slice(spans.get(key)?.start ?? 0, spans.get(key)?.end ?? 0).trim();
  const isRepeat = /^\[\s*\{/.test(textOf2("resource_changes")) && textOf2("planned_values").endsWith("}");
  const fields = /* @__PURE__ */ new Map();
  try {
    for (const [key, span] of spans)
      fields.set(key, key === "planned_values" && isRepeat ? null : parseSpan(text2, span, outline));
  } catch {
    return void 0;
  }
  return { keys: [...fields.keys()], fields: Object.fromEntries(fields) };
}
function isPlan({ keys: keys2 }) {
  return keys2.includes("format_version") && (keys2.includes("planned_values") || keys2.includes("resource_changes"));
}
function isLogLine({ keys: keys2 }) {
  return keys2.includes("@level") || keys2.includes("level") && keys2.includes("msg");
}
function isErrorLogLine({ fields }) {
  return (fields["@level"] ?? fields.level) === "error";
}
function describeDamage(textBefore) {
  return textBefore.trim() === "" ? INVALID_JSON : describeText(textBefore);
}
function holdsStrayPlan(otherText) {
  return otherText.split("\n").some((line) => !line.startsWith("::") && /"(format_version|resource_changes)"/.test(line));
}

// src/plan/status.ts
var incomplete = (statusReason) => ({ status: "incomplete", statusReason });
function statusOf(raw) {
  if (raw.errored ?? hasFailedCondition(raw)) {
    return { status: "errored", statusReason: "Planning stopped at an error, so changes may be missing." };
  }
  if (raw.deferred_changes?.length || raw.deferred_action_invocations?.length) {
    return incomplete("Some changes are deferred to a later plan.");
  }
  if (raw.complete === false) return incomplete("It was limited, as by `-target`, so other changes may be pending.");
  if (raw.complete === true || isRefreshOnly(raw)) return { status: "complete" };
  const skipped = countUnplanned(raw);
  if (skipped === 0) return { status: "complete" };
  return incomplete(
    `It skips ${skipped} of the resources in the state, as after \`-target\`, \`-exclude\`, \`-refresh-only\` or an error.`
  );
}
function hasFailedCondition(raw) {
  return (raw.checks ?? []).some(
    ({ address, status }) => address.kind !== "check" && ["fail", "error"].includes(status)
  );
}
function isRefreshOnly(raw) {
  const hidesErrors = raw.errored === void 0 && /^1\.[45]\./.test(raw.terraform_version ?? "");
  return !raw.resource_changes?.length && Boolean(raw.resource_drift?.length) && !hidesErrors;
}
function countUnplanned(raw) {
  const identity = (module, { type, name, index }) => `${module} ${type}.${name} ${index}`;
  const planned = new Set(
    (raw.resource_changes ?? []).filter(({ mode }) => mode !== "data").map((entry) => identity(entry.module_address ?? "", entry))
  );
  return stateResources(raw).filter((item) => item.mode === "managed" && !planned.has(identity(item.module, item))).length;
}

// src/plan/validate.ts
var is = (test) => (value) => test(value) ? void 0 : "";
var text = is((value) => typeof value === "string");
var flag = is((value) => typeof value === "boolean");
var optional = (shape) => (value) => isUnset(value) ? void 0 : shape(value);
var listOf2 = (shape) => (value) => {
  if (!Array.isArray(value)) return "";
  const index = value.findIndex((item) => shape(item) !== void 0);
  return index < 0 ? void 0 : `[${index}]${shape(value[index])}`;
};
var mapOf = (shape) => (value) => {
  if (!isFields(value)) return "";
  const wrong = Object.values(value).find((item) => shape(item) !== void 0);
  return wrong === void 0 ? void 0 : `.*${shape(wrong)}`;
};
function object(members) {
  const entries = Object.entries(members).map(([key, shape]) => ({ key, shape }));
  return (value) => {
    if (!isFields(value)) return "";
    for (const { key, shape } of entries) {
      const wrong = shape(value[key]);
      if (wrong !== void 0) return `.${key}${wrong}`;
    }
    return void 0;
  };
}
var anyObject = object({});
var optionalText = optional(text);
var actions = is((value) => Array.isArray(value) && value.every((word) => typeof word === "string"));
var attributePath = is((value) => Array.isArray(value) && typeof (value[0] ?? "") === "string");
var instanceKey = optional(is((value) => textOf(value) !== void 0));
var resource = { address: text, mode: optionalText, type: text, name: optionalText, index: instanceKey };
var resourceChange = object({
  ...resource,
  module_address: optionalText,
  previous_address: optionalText,
  deposed: optionalText,
  action_reason: optionalText,
  change: object({
    actions,
    before: optional(anyObject),
    after: optional(anyObject),
    replace_paths: optional(listOf2(attributePath))
  })
});
var stateModule = object({
  address: optionalText,
  resources: optional(listOf2(object(resource))),
  child_modules: optional(listOf2((value) => stateModule(value)))
});
var configModule = object({
  resources: optional(
    listOf2(object({ mode: optionalText, type: text, name: text, provider_config_key: optionalText }))
  ),
  outputs: optional(mapOf(anyObject)),
  variables: optional(mapOf(anyObject)),
  module_calls: optional(mapOf(object({ source: optionalText, module: optional((value) => configModule(value)) })))
});
var checkInstance = object({
  address: optional(object({ to_display: optionalText })),
  problems: optional(listOf2(object({ message: optionalText })))
});
var trigger = object({ triggering_resource_address: optionalText, action_trigger_event: optionalText });
var plan = object({
  format_version: text,
  terraform_version: optionalText,
  variables: optional(mapOf(anyObject)),
  resource_changes: optional(listOf2(resourceChange)),
  resource_drift: optional(listOf2(resourceChange)),
  output_changes: optional(mapOf(object({ actions }))),
  deferred_changes: optional(listOf2(object({ reason: optionalText, resource_change: resourceChange }))),
  action_invocations: optional(listOf2(object({ address: text, lifecycle_action_trigger: optional(trigger) }))),
  prior_state: optional(
    object({ values: optional(object({ root_module: optional(stateModule), outputs: optional(mapOf(anyObject)) })) })
  ),
  configuration: optional(object({ provider_config: optional(mapOf(anyObject)), root_module: optional(configModule) })),
  checks: optional(
    listOf2(object({ address: object({ to_display: text }), instances: optional(listOf2(checkInstance)) }))
  ),
  condition_results: optional(listOf2(object({ address: text, error_message: optionalText }))),
  errored: optional(flag),
  complete: optional(flag)
});
function validatePlan(raw, place) {
  const wrong = plan(raw) ?? missingList(raw);
  if (wrong === void 0) return;
  throw new InputError(
    `${place}: the plan is damaged: ${wrong.slice(1)} is missing or of the wrong kind. Use unedited output of "show -json".`
  );
}
function missingList(raw) {
  const planned = (...path) => !isEmpty(at(raw.planned_values, path));
  const isMisnamed = ([key, list]) => key !== "resource_changes" && key !== "resource_drift" && at(list, [0, "change", "actions"]) !== void 0;
  if (Object.entries(raw).some(isMisnamed)) {
    if (!raw.resource_changes) return ".resource_changes";
    if (!raw.resource_drift) return ".resource_drift";
  }
  if (!isEmpty(raw.resource_changes)) return void 0;
  if (planned("root_module", "resources") || planned("root_module", "child_modules") || claimsUnlistedChanges(raw))
    return ".resource_changes";
  return planned("outputs") && isEmpty(raw.output_changes) ? ".output_changes" : void 0;
}
function claimsUnlistedChanges(raw) {
  const lists = [raw.resource_changes, raw.resource_drift, raw.output_changes, raw.action_invocations, raw.checks];
  return raw.applyable === true && raw.complete !== false && lists.every((list) => !list) && !raw.prior_state;
}

// src/plan/read.ts
function readPlans({ name, content, path = name }) {
  if (content.length > MAX_FILE_BYTES) throw new InputError(`${path}: ${TOO_LARGE}`);
  const text2 = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content, path);
  const found = findPlans(text2, path);
  return found.map((raw, index) => {
    const suffix = found.length > 1 ? ` #${index + 1}` : "";
    validatePlan(raw, path + suffix);
    return toPlan(name + suffix, raw);
  });
}
function fileOf(planName) {
  return planName.replace(/ #\d+$/, "");
}
function toPlan(name, raw) {
  return {
    name,
    ...statusOf(raw),
    marksSecrets: marksSecrets(raw),
    changes: readChanges(raw.resource_changes),
    drift: readChanges(raw.resource_drift),
    outputs: Object.entries(raw.output_changes ?? {}).filter(([, { actions: actions2 }]) => actions2.join() !== "no-op").map(([output, change]) => readOutput(output, change)),
    deferred: (raw.deferred_changes ?? []).map(({ reason, resource_change }) => ({
      ...readChange(resource_change),
      reason
    })),
    actions: (raw.action_invocations ?? []).map((action) => ({
      address: action.address,
      triggeredBy: action.lifecycle_action_trigger?.triggering_resource_address ?? void 0,
      event: action.lifecycle_action_trigger?.action_trigger_event ?? void 0,
      config: withUnknowns(action.config_values, action.config_unknown),
      marks: action.config_sensitive
    })),
    checks: failedChecks(raw),
    raw
  };
}
function readChanges(entries) {
  return (entries ?? []).filter((entry) => !isPlainNoOp(entry)).map(readChange);
}
function marksSecrets({ terraform_version: version2, format_version: format }) {
  if (!version2) return format !== "0.1";
  return !/^v?0\.(\d\.|1[0-4]\.|15\.[01](?!\d))/.test(version2);
}
function failedChecks(raw) {
  const hasFailed = ({ status }) => status === "fail" || status === "error";
  const checks = (raw.checks ?? []).filter(hasFailed).flatMap(({ address, instances }) => {
    const failed = (instances ?? []).filter(hasFailed).map((instance) => ({
      address: instance.address?.to_display ?? address.to_display,
      messages: (instance.problems ?? []).flatMap(({ message }) => message ?? [])
    }));
    return failed.length > 0 ? failed : [{ address: address.to_display, messages: [] }];
  });
  if (raw.checks) return checks;
  return (raw.condition_results ?? []).filter(({ result, unknown }) => result === false && !unknown).map(({ address, error_message }) => ({ address, messages: error_message ? [error_message] : [] }));
}

// src/report/baseline.ts
import { posix } from "node:path";
function signatureOf({ change, findings, verdict }) {
  const real = findings.filter((finding) => finding.verdict !== "noise" && !finding.isComputed);
  if (verdict === "noise" || real.some((finding) => finding.trace || holdsUnknownArgument(finding))) return void 0;
  if (change.action === "update" && real.length === 0) return void 0;
  const { address, deposed, action, createsFirst, previousAddress, importing } = change;
  const differences = real.map(({ path, place, mark }) => keyOf([path, place.before, place.after, mark])).sort();
  return keyOf([address, deposed, action, createsFirst, previousAddress, importing, differences]);
}
function pendingOnBase(plan2, base) {
  if (!base) return /* @__PURE__ */ new Set();
  const pending = new Set([...base.changes, ...base.outputs].map(signatureOf));
  pending.delete(void 0);
  return new Set([...plan2.changes, ...plan2.outputs].filter((judgement) => pending.has(signatureOf(judgement))));
}
function baselineFinder(plans, baselines) {
  if (plans.length === 1 && baselines.length === 1) return () => baselines[0];
  const byName = new Map(baselines.map((base) => [base.plan.name, base]));
  if (plans.some(({ plan: plan2 }) => byName.has(plan2.name))) return ({ plan: plan2 }) => byName.get(plan2.name);
  const folder = checkoutFolder([...byName.keys()], plans);
  return ({ plan: plan2 }) => folder === void 0 ? void 0 : byName.get(posix.join(folder, plan2.name));
}
function checkoutFolder(names2, plans) {
  const parts = names2[0]?.split("/") ?? [];
  return parts.map((_, index) => parts.slice(0, index + 1).join("/")).filter((folder) => names2.every((name) => `${name}/`.startsWith(`${folder}/`))).find((folder) => plans.some(({ plan: plan2 }) => names2.includes(posix.join(folder, plan2.name))));
}
function describeUnpaired(baselines, paired) {
  const names2 = baselines.filter((base) => !paired.includes(base)).map(({ plan: plan2 }) => `\`${plan2.name}\``);
  return names2.length > 0 ? [`These baselines have the name of no plan, and were not used: ${listed(names2, 5)}.`] : [];
}

// src/secrets/search.ts
var MIN_EMBEDDED_LENGTH = 6;
function fold2(text2) {
  const lower = text2.toLowerCase();
  return lower.length === text2.length ? lower : text2.replace(/[^\u0130]+/g, (run) => run.toLowerCase());
}
function prefixHash(text2, start) {
  let hash = 0;
  for (let i = start; i < start + MIN_EMBEDDED_LENGTH; i++)
    hash = Math.imul(hash, 31) + text2.charCodeAt(i) & 1073741823;
  return hash;
}
function joinSpans(spans) {
  const joined3 = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined3.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined3.push({ start, end });
  }
  return joined3;
}
function searchFor(needles) {
  const folded = /* @__PURE__ */ new Set();
  const lengthsByPrefix = /* @__PURE__ */ new Map();
  for (const needle of needles) {
    if (needle.length < MIN_EMBEDDED_LENGTH) continue;
    const text2 = fold2(needle);
    const hash = prefixHash(text2, 0);
    folded.add(text2);
    lengthsByPrefix.set(hash, (lengthsByPrefix.get(hash) ?? /* @__PURE__ */ new Set()).add(text2.length));
  }
  return (original) => {
    const spans = [];
    if (folded.size === 0 || original.length < MIN_EMBEDDED_LENGTH) return spans;
    const text2 = fold2(original);
    for (let start = 0; start + MIN_EMBEDDED_LENGTH <= text2.length; start++) {
      const lengths = lengthsByPrefix.get(prefixHash(text2, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text2.length || !folded.has(text2.slice(start, end))) continue;
        const last = spans.at(-1);
        if (last && start <= last.end) last.end = Math.max(last.end, end);
        else spans.push({ start, end });
      }
    }
    return spans;
  };
}

// src/secrets/looks.ts
var SWITCH = /^(?:true|false|null|[|>][+-]?|\{\}?|\[\]?)$/;
var REFERENCE = /^\$(?:\{\w+\}|\([a-zA-Z_]+\)?|[A-Z]+_[A-Z\d_]+)$/;
var ADDRESS = /^(?:arn:aws|projects\/[^/]+\/(?:secrets|locations)\/|\/subscriptions\/|@Microsoft\.KeyVault\()/;
var WORD_OR_NUMBER = /^(?:[A-Za-z][a-z]{0,12}|\$?[A-Z]{1,13}|-?[\d.]{1,12})$/;
function isNoSecret(text2) {
  return text2 === "" || SWITCH.test(text2) || REFERENCE.test(text2) || ADDRESS.test(text2);
}
function isCommonplace(text2) {
  return text2.length < MIN_EMBEDDED_LENGTH || WORD_OR_NUMBER.test(text2);
}
function isLongWord(text2) {
  return text2.length >= MIN_EMBEDDED_LENGTH && /[a-z]/.test(text2);
}
function looksLikeToken(text2) {
  if (text2.length < 10 || !/[a-z]/i.test(text2) || /\s/.test(text2) || isNoSecret(text2)) return false;
  return /\d/.test(text2) || !text2.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).every(isCommonplace);
}

// src/secrets/names.ts
var alternatives = (words) => `(?:${words.join("|").replaceAll("_", "_?")})`;
var endingIn = (words) => new RegExp(`(?:^|_)${alternatives(words)}\\d*$`);
var ANY_WORD = `(?:${alternatives(secretFacts.words)}|(?:^|_)${alternatives(secretFacts.shortWords)})`;
var WORD = new RegExp(`${ANY_WORD}s?\\d*(?:_|$)`);
var LAST_WORD = new RegExp(`${ANY_WORD}\\d*$`);
var ENDING = endingIn(secretFacts.endings);
var DOUBTFUL_ENDING = endingIn(secretFacts.doubtfulEndings);
var ORDINARY_KEY = endingIn(secretFacts.ordinaryKeys.map((kind) => `${kind}_key`));
var HARMLESS_ENDING = new RegExp(`(?:^|_)${alternatives(secretFacts.harmlessEndings)}s?$`);
var STAGE = new RegExp(`_${alternatives(secretFacts.stages)}$`);
var VARIABLE_ENDING_IN_KEY = /^[A-Z\d_]+_KEY$/;
function classifyName(name) {
  if (secretFacts.harmlessNames.includes(name) || name.length > 200) return "harmless";
  const words = name.slice(name.lastIndexOf(":") + 1).replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase().replace(/[^a-z\d]+/g, "_");
  const stem = words.replace(STAGE, "");
  if (LAST_WORD.test(stem) || ENDING.test(stem)) return "certain";
  if (HARMLESS_ENDING.test(words)) return "harmless";
  if (WORD.test(words) || VARIABLE_ENDING_IN_KEY.test(name)) return "likely";
  return stem !== "key" && DOUBTFUL_ENDING.test(stem) && !ORDINARY_KEY.test(stem) ? "doubtful" : "other";
}
function classifyOption(option) {
  const kind = /^--?[\w.-]+$/.test(option) ? classifyName(option.replace(/^-+/, "")) : "other";
  return kind === "certain" || kind === "doubtful" ? kind : "other";
}

// src/secrets/naming.ts
var BY_STRENGTH = ["other", "harmless", "resource", "doubtful", "entry", "likely", "certain"];
var MAX_REMEMBERED_KEYS = 5e4;
var stronger = (a, b) => BY_STRENGTH.indexOf(a) < BY_STRENGTH.indexOf(b) ? b : a;
var isStrong = (naming) => naming === "certain" || naming === "likely";
function isCredential(value, naming) {
  if (typeof value !== "string") return naming === "certain" && value !== 0 && digitsOf(value) !== void 0;
  return naming === "doubtful" ? looksLikeToken(value) : isStrong(naming) && !isNoSecret(value);
}
var keys = /* @__PURE__ */ new Map();
function readKey(key) {
  const known = keys.get(key);
  if (known) return known;
  if (keys.size >= MAX_REMEMBERED_KEYS) keys.clear();
  const prefixes = /values?$/i.test(key) ? /* @__PURE__ */ new Set([key.replace(/values?$/i, ""), ""]) : void 0;
  const labels2 = prefixes && [...prefixes].flatMap((prefix) => secretFacts.labels.map((label) => prefix + label));
  const read = { kind: classifyName(key), labels: labels2 };
  keys.set(key, read);
  return read;
}
var namingOfName = (name) => readKey(name).kind;
function namingOfMember(fields, key, around) {
  const { kind, labels: labels2 } = readKey(key);
  let naming = kind;
  if (labels2) {
    if (isStrong(around) || around === "entry") return "certain";
    for (const label of labels2) {
      const name = fields[label];
      if (typeof name === "string") naming = stronger(naming, namingOfName(name));
    }
  }
  if (naming === "other" || naming === "doubtful") return isStrong(around) && key !== "key" ? "likely" : naming;
  return around === "resource" && secretFacts.harmlessAttributes.includes(key) ? "harmless" : naming;
}
function namingOfElement(element, previous, around) {
  if (isFields(element)) return isStrong(around) ? "entry" : "other";
  const followsOption = typeof previous === "string" && previous.startsWith("-");
  return followsOption && !(typeof element === "string" && element.startsWith("--")) ? stronger(around, classifyOption(previous)) : around;
}
var optionValues = /* @__PURE__ */ new WeakMap();
function namingBelow(parent, step, value, around) {
  if (isFields(parent)) return namingOfMember(parent, String(step), around);
  if (!Array.isArray(parent)) return "other";
  let named2 = optionValues.get(parent);
  if (!named2) {
    named2 = /* @__PURE__ */ new Map();
    for (const [index, element] of parent.entries()) {
      const naming = namingOfElement(element, parent[index - 1], "other");
      if (naming !== "other") named2.set(element, naming);
    }
    optionValues.set(parent, named2);
  }
  return stronger(namingOfElement(value, void 0, around), named2.get(value) ?? "other");
}

// src/secrets/in-text.ts
var SHAPES = [
  // A password may hold a slash, but digits before one are a port.
  /:\/\/[^\s/:@[]{0,200}:([^\s/]{1,500}|(?!\d{1,5}\/)[^\s@"']{1,500})@/dg,
  /\bBearer ([\w.~+/=-]{8,})/dg,
  /[?&]sig=([^&\s"']{8,})/dg,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s+([A-Za-z\d+/=][A-Za-z\d+/=\s]{14,}[A-Za-z\d+/=])/dg
];
var ASSIGNMENT = /(?<![\w.-])(?:([\w.-]{1,100})\\?["']?([ \t]*(?:=(?!= )>?|:(?=[ \t"'\\]))[ \t]*)|(--[\w.-]{1,100})[ \t]+(?![ \t-]))(\\?"|')?/g;
var STARTS_LINE = /(?<=^[ \t-]{0,40}(?:export |set |ENV )?)/my;
var FIRST_WORD = /[^\s,;&"']{0,2000}/y;
var CLOSING = { '"': /(?<!\\)"|$/gm, '\\"': /\\"|$/gm, "'": /(?<![^\s=:]')'(?!')|$/gm };
var OUTER_QUOTE = String.raw`\\?["'](?![^\s,;)\]}])`;
var NEXT_NAME = String.raw`["']?[\w.-]{1,100}["']? ?(?:=|:\s)`;
var TAIL = new RegExp(String.raw`[,&](?!${NEXT_NAME})\w`, "y");
var endAt = (...ends) => new RegExp([...ends, OUTER_QUOTE, "$"].join("|"), "gm");
var END_OF_WORD = endAt(String.raw`;?\s`);
var END_OF_PARAMETER = endAt(String.raw`;?\s`, `[,;&]${NEXT_NAME}`);
var END_OF_SETTING = endAt(String.raw`;\s`, String.raw`[ \t](?:#|&&|\||--|\\$)`, `,? ${NEXT_NAME}`);
function endOfBareValue(text2, nameStart, operator = "=") {
  STARTS_LINE.lastIndex = nameStart;
  if (operator !== "=" || text2[nameStart] !== "-" && STARTS_LINE.test(text2)) return END_OF_SETTING;
  return /[?&;,]/.test(text2.charAt(nameStart - 1)) ? END_OF_PARAMETER : END_OF_WORD;
}
function matchFrom(pattern, text2, start) {
  pattern.lastIndex = start;
  return pattern.exec(text2);
}
function startsNoSecret(word, text2, start, operator) {
  TAIL.lastIndex = start + word.length;
  return word !== "" && isNoSecret(word) && !TAIL.test(text2) || operator !== "=" && /^[[{]/.test(word);
}
function assignedIn(text2) {
  const spans = [];
  let [covered, wordEnd] = [0, 0];
  for (const { 0: whole, 1: name, 2: operator, 3: option = "", 4: quote2, index } of text2.matchAll(ASSIGNMENT)) {
    const naming = name ? namingOfName(name) : classifyOption(option);
    if (naming === "other" || naming === "harmless" || index + whole.length < wordEnd) continue;
    const start = index + whole.length;
    const [word] = matchFrom(FIRST_WORD, text2, start);
    if ((!quote2 || index < covered) && isCredential(word, naming)) {
      wordEnd = start + word.length;
      spans.push({ start, end: wordEnd });
    }
    if (index < covered || !quote2 && startsNoSecret(word, text2, start, operator)) continue;
    const { index: end } = matchFrom(CLOSING[quote2 ?? ""] ?? endOfBareValue(text2, index, operator), text2, start);
    covered = end;
    const value = text2.slice(start, end).trimEnd();
    if (isCredential(value, naming)) spans.push({ start, end: start + value.length });
  }
  return spans;
}
function credentialSpans(text2) {
  const spans = assignedIn(text2);
  for (const shape of SHAPES) {
    for (const { 1: secret = "", indices } of text2.matchAll(shape)) {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      if (!isNoSecret(secret)) spans.push({ start, end });
    }
  }
  return spans;
}

// src/secrets/named.ts
var CREDENTIAL_HINT = /pass|pw|psk|secret|token|key|credential|auth|bearer|conn|dsn|webhook|sig=|@/i;
var PAIRS_WORDS = /[=@"']|:\s|Bearer |--/;
var YAML_KEY = /^[ -]*["']?[\w.][\w.-]*["']?:\s/m;
var WORDS = /\\[nrt]|[^\s"'\\,;&=:@?{}[\]]+/g;
var AFTER_SCHEME = /^(?:basic|bearer|token) (\S+)$/i;
function mayHoldCredential(text2) {
  return text2.length > 4 && PAIRS_WORDS.test(text2) && CREDENTIAL_HINT.test(text2);
}
function yamlIn(text2) {
  return YAML_KEY.test(text2) ? skimYaml(text2) : [];
}
var CredentialFinder = class {
  constructor(found) {
    this.found = found;
  }
  found;
  searched = /* @__PURE__ */ new Set();
  search(value, naming = "other") {
    if (Array.isArray(value)) {
      let previous;
      for (const element of value) {
        this.search(element, namingOfElement(element, previous, naming));
        previous = element;
      }
    } else if (isFields(value)) {
      for (const key in value) {
        const member = value[key];
        if (member === null || member === "" || typeof member === "boolean") continue;
        this.search(member, namingOfMember(value, key, naming));
      }
    } else {
      if (naming !== "other" && isCredential(value, naming)) this.report(digitsOf(value) ?? String(value), naming);
      if (typeof value === "string" && mayHoldCredential(value)) this.searchText(value, naming);
    }
  }
  searchText(text2, naming) {
    if (this.searched.has(text2)) return;
    this.searched.add(text2);
    const json2 = parseJsonDocument(text2);
    if (json2) {
      this.search(json2, naming);
      return;
    }
    this.search(yamlIn(text2));
    for (const { start, end } of credentialSpans(text2)) this.report(text2.slice(start, end));
  }
  report(secret, naming) {
    this.found(secret, naming);
    const [, token] = AFTER_SCHEME.exec(secret) ?? [];
    if (token && isCredential(token, "certain")) this.found(token);
  }
};
function namedSpans(text2) {
  if (!mayHoldCredential(text2)) return [];
  const json2 = parseJsonDocument(text2);
  const spans = json2 ? [] : credentialSpans(text2);
  const values = credentialsIn(json2 ?? yamlIn(text2)).filter(isCommonplace);
  const words = new Set(values.flatMap((value) => `${value} ${JSON.stringify(value)}`.match(WORDS) ?? []));
  if (words.size > 0) {
    for (const { 0: word, index } of text2.matchAll(WORDS))
      if (words.has(word)) spans.push({ start: index, end: index + word.length });
  }
  return spans;
}
function credentialsIn(value) {
  if (typeof value === "string" && !mayHoldCredential(value)) return [];
  const secrets = [];
  new CredentialFinder((secret) => secrets.push(secret)).search(value);
  return secrets;
}

// src/secrets/redactor.ts
var PLACEHOLDER = "(sensitive)";
var HIDDEN = { [NUMERAL]: "(sensitive value)" };
var BASE64 = /^[A-Za-z\d+/\r\n]{12,}={0,2}\s?$/;
var GZIP_IN_BASE64 = "H4sI";
function* spellingsOf(secret) {
  if (secret.length < MIN_EMBEDDED_LENGTH) return;
  yield secret;
  if (secret.length < 1e3) yield Buffer.from(secret).toString("base64").replace(/=+$/, "");
  if (/^[\w.-]*$/.test(secret)) return;
  const escaped = JSON.stringify(secret).slice(1, -1);
  const escapedByGo = escaped.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const inUrl = new URLSearchParams({ "": secret }).toString().slice(1);
  yield* [
    secret.trim(),
    escaped,
    JSON.stringify(escaped).slice(1, -1),
    escapedByGo,
    JSON.stringify(escapedByGo).slice(1, -1),
    inUrl,
    inUrl.replaceAll("+", "%20")
  ];
  yield* [secret.replaceAll("'", "''"), encodeURIComponent(Buffer.from(secret).toString())];
  if (secret.includes("\n"))
    yield* secret.split("\n").map((line) => line.trim()).filter((line) => /^\S{16,}$/.test(line));
}
function replaceSpans(text2, spans, replacement) {
  let result = "";
  let position = 0;
  for (const { start, end } of spans) {
    result += text2.slice(position, start) + replacement(text2.slice(start, end));
    position = end;
  }
  return result + text2.slice(position);
}
var Redactor = class {
  /** `masks` are the values that the user named. They are hidden in resource names too. */
  constructor(secrets, masks, standIns) {
    this.standIns = standIns;
    this.wholeValues = /* @__PURE__ */ new Set([...secrets, ...masks.filter(Boolean)]);
    this.findSecrets = searchFor([...this.wholeValues].flatMap((secret) => [...spellingsOf(secret)]));
    this.findMasks = masks.length > 0 ? searchFor(masks) : void 0;
  }
  standIns;
  findSecrets;
  findMasks;
  wholeValues;
  isSecret(value) {
    const text2 = typeof value === "string" ? value : digitsOf(value);
    return text2 !== void 0 && (this.wholeValues.has(text2) || this.encodesSecret(text2));
  }
  isSecretAt(key, value) {
    return this.isSecret(value) || this.standIns?.keys.get(value)?.has(key) === true;
  }
  /** Whether a secret would be cut into pieces that no longer match, if this document were shown parsed. */
  mustStayWhole = memoize(
    (text2) => this.isSecret(text2) || this.findSecrets(text2).some(({ start, end }) => /["\n,]|: /.test(text2.slice(start, end)))
  );
  /** Keys and common values recur in every entry. */
  text = memoize((text2) => this.replaceSecrets(text2, () => PLACEHOLDER));
  replaceSecrets(text2, replacement) {
    if (this.isSecret(text2)) return replacement(text2);
    const spans = this.findSecrets(text2).concat(namedSpans(text2), this.standIns?.parts.get(text2) ?? []);
    const result = spans.length > 0 ? replaceSpans(text2, joinSpans(spans), replacement) : text2;
    if (result.length < 24) return result;
    return result.replace(
      /(?<![A-Za-z\d+/])[A-Za-z\d+/]{24,}={0,2}/g,
      (run) => this.encodesSecret(run) ? replacement(run) : run
    );
  }
  /** Names come from source code, and hiding one would only reveal that it is also a password. Keys come from values. */
  address(address) {
    if (!address.includes("[")) return this.name(address);
    const keysHidden = address.replace(/\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gs, (whole, quoted) => {
      const key = unquote(quoted);
      const shown = this.text(key);
      return shown === key ? whole : `[${quote(shown)}]`;
    });
    return this.name(keysHidden);
  }
  name(name) {
    return this.findMasks ? replaceSpans(name, this.findMasks(name), () => PLACEHOLDER) : name;
  }
  value(value, marks, naming = "other") {
    if (isUnset(value) || value === UNKNOWN) return value;
    if (marks === true || this.isSecret(value) || isCredential(value, naming)) return HIDDEN;
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value))
      return value.map(
        (item, index) => this.value(item, childMask(marks, index), namingOfElement(item, value[index - 1], naming))
      );
    if (!isFields(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, member], index) => {
        const shownKey = this.text(key);
        const isStandIn = this.standIns?.keys.get(member)?.has(key);
        const shown = this.value(member, isStandIn || childMask(marks, key), namingOfMember(value, key, naming));
        return [shownKey === key ? key : `${shownKey} ${index + 1}`, shown];
      })
    );
  }
  /** Compressed user data cannot be searched, so it is not shown. */
  encodesSecret(text2) {
    if (!BASE64.test(text2)) return false;
    const decoded = Buffer.from(text2, "base64").toString();
    if (text2.startsWith(GZIP_IN_BASE64) || this.findSecrets(decoded).length > 0) return true;
    return !decoded.includes("\uFFFD") && credentialsIn(decoded).length > 0;
  }
};

// src/secrets/mask.ts
var factsFor = memoize((type) => ({
  neverPrinted: secretFacts.neverPrinted.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ attributes }) => attributes),
  originals: new Map(
    secretFacts.copies.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ from: from2, to: to2 }) => to2.map((copy) => [copy, from2]))
  )
}));
function originalOf(type, attribute) {
  return factsFor(type).originals.get(attribute);
}
function exposureOf(place, change, { redactor, printsValues }) {
  const along = placesAlong(place);
  const attribute = along[0]?.step;
  const original = originalOf(change.type, attribute);
  let copied = original && mergeMasks(child(change.beforeMarks, original), child(change.afterMarks, original));
  if (!printsValues || factsFor(change.type).neverPrinted.includes(String(attribute))) copied = true;
  const places = [];
  let isHidden = false;
  let naming = "resource";
  for (const current of along) {
    const isTop = places.length === 0;
    if (!isTop) copied = childMask(copied, current.step ?? "");
    naming = change.mode === "output" && isTop ? namingOfName(change.name) : namingAt(current, naming);
    places.push(current.name?.length ? withSafeName(current, naming) : current);
    isHidden = copied === true || current.beforeMarks === true || current.afterMarks === true || isCredential(current.before, naming) || isCredential(current.after, naming) || redactor.isSecretAt(current.step, current.before) || redactor.isSecretAt(current.step, current.after) || Boolean(current.texts?.some(redactor.mustStayWhole));
    if (isHidden) break;
  }
  const path = places.map(({ step = "" }, depth) => {
    if (typeof step === "number") return step;
    return depth === 0 ? redactor.name(step) : redactor.text(step);
  });
  return {
    places,
    path,
    isHidden,
    beforeMarks: mergeMasks(place.beforeMarks, copied),
    afterMarks: mergeMasks(place.afterMarks, copied),
    naming
  };
}
function withSafeName(place, naming) {
  const block2 = place.before ?? place.after;
  if (!isFields(block2)) return place;
  const isNamed = (part) => Object.entries(block2).some(
    ([key, member]) => textOf(asList(member)[0]) === part && isCredential(part, namingOfMember(block2, key, naming))
  );
  return { ...place, name: place.name?.map((part) => isNamed(part) ? PLACEHOLDER : part) };
}
function namingAt({ parent, step = "", before, after }, around) {
  return stronger(namingBelow(parent?.before, step, before, around), namingBelow(parent?.after, step, after, around));
}

// src/report/ingredients.ts
var MAX_NESTING3 = 300;
function ingredientFinder(variables, { ofValue, ofParts }) {
  const known = /* @__PURE__ */ new Map();
  let nesting = 0;
  function ofExpression(expression, module, owner) {
    const references = unique(referencesIn(expression)).sort();
    const behind = references.map(
      (reference) => reference === "each.value" ? ofArgument(owner?.for_each_expression, module, false) : ofReference(parsePath(reference), module)
    );
    return ofParts([ofValue(references, false), ...behind]);
  }
  function ofArgument(expression, module, isSensitive, owner) {
    return ofParts([
      ofValue(child(expression, "constant_value"), isSensitive),
      ofExpression(expression, module, owner)
    ]);
  }
  function ofReference(path, module) {
    const key = `${module.id} ${JSON.stringify(path)}`;
    if (!known.has(key) && nesting < MAX_NESTING3) {
      known.set(key, ofParts([]));
      nesting++;
      known.set(key, ofParts(follow2(path, module)));
      nesting--;
    }
    return known.get(key) ?? ofParts([]);
  }
  function follow2([root, second, ...rest], module) {
    const name = String(second);
    if (root === "module") {
      const inner = childModule(module, name);
      const output = inner && named(inner.config.outputs, String(rest.at(-1)));
      return output ? [ofArgument(output.expression, inner, false)] : [];
    }
    if (root !== "var" || rest.length > 0) return [];
    const { default: preset, sensitive = false } = named(module.config.variables, name) ?? {};
    const given = module.call ? child(child(module.call.config.expressions, name), "constant_value") : named(variables, name)?.value;
    const isSecret2 = sensitive || isCredential(given ?? preset, namingOfName(name));
    if (!module.call) return [ofValue(given ?? preset, isSecret2)];
    const { config, parent } = module.call;
    const argument = child(config.expressions, name);
    return [argument === void 0 ? ofValue(preset, isSecret2) : ofArgument(argument, parent, isSecret2, config)];
  }
  return ofExpression;
}

// src/report/fingerprint.ts
var partOf2 = (real, masked2 = real) => {
  const text2 = keyOf(real);
  return { real: text2, masked: masked2 === real ? text2 : keyOf(masked2) };
};
function combineFingerprints(parts) {
  return sha256(JSON.stringify(parts.toSorted()));
}
var Fingerprinter = class {
  constructor(plan2, context2, masking, key) {
    this.plan = plan2;
    this.context = context2;
    this.masking = masking;
    this.key = key;
    this.ingredientsOf = ingredientFinder(plan2.raw.variables, {
      ofValue: (value, isSensitive) => this.partOfValue(value, isSensitive),
      ofParts: shorten
    });
  }
  plan;
  context;
  masking;
  key;
  ingredientsOf;
  /** Known noise is left out whether or not `strict` shows it. */
  ofEntry({ change, findings, basis }) {
    if (basis) return {};
    const real = findings.filter((finding) => !finding.basis && !finding.isComputed);
    const unknowns = real.filter(({ place }) => holdsUnknown(place.after));
    return this.digest([
      ...this.identityOf(change),
      ...real.map((finding) => this.partOfFinding(finding, change)),
      ...unknowns.flatMap((finding) => this.inputsBehind(finding, change))
    ]);
  }
  ofAction({ address, triggeredBy, event, config, marks }) {
    return this.digest([partOf2([address, triggeredBy, event]), this.partOfValue(config, marks)]);
  }
  digest(parts) {
    const texts = parts.map((part) => this.key ? part.real : part.masked).sort();
    const unvouched = !this.key && parts.some(({ real, masked: masked2 }) => real !== masked2);
    return { fingerprint: sha256(texts.join("\n"), this.key), unvouched: unvouched || void 0 };
  }
  identityOf(change) {
    const addresses = [change.address, change.previousAddress ?? ""];
    const doing = [change.deposed, change.action, change.createsFirst];
    return [
      partOf2([addresses, doing], [addresses.map((address) => this.masking.redactor.address(address)), doing]),
      this.partOfValue(
        change.importing,
        child(change.importing, "id") !== void 0 && child(change.importing, "id") !== child(change.before, "id")
      )
    ];
  }
  partOfValue(value, marks) {
    return partOf2(value, this.masking.redactor.value(value, this.masking.printsValues ? marks : true));
  }
  partOfFinding({ path, place, mark }, change) {
    const { isHidden, beforeMarks, afterMarks, naming, path: shownPath } = exposureOf(place, change, this.masking);
    if (mark) return partOf2([shownPath, mark]);
    const mask = (value, marks) => {
      if (isUnset(value) || value === UNKNOWN) return value;
      return isHidden ? HIDDEN : this.masking.redactor.value(value, marks, naming);
    };
    return partOf2(
      [path, place.before, place.after],
      [shownPath, mask(place.before, beforeMarks), mask(place.after, afterMarks)]
    );
  }
  inputsBehind({ path, origin }, change) {
    const { moduleAt, blockOf: blockOf2 } = this.context.configuration;
    const [module, block2] = [moduleAt(change.module), blockOf2(change)];
    const reads = !origin || origin.isPartial ? [this.allReads(this.plan)] : origin.reads.map(this.inputsOfRead);
    return module ? [this.ingredientsOf(expressionsAt(block2, path), module, block2), ...reads] : reads;
  }
  inputsOfRead = memoize((read) => shorten([this.partOfValue(read.after, read.afterMarks)]));
  allReads = memoize(
    ({ changes }) => shorten(
      changes.filter(({ action, reason }) => action === "read" && reason !== "read_because_check_nested").map(this.inputsOfRead)
    )
  );
};
function shorten(parts) {
  return {
    real: combineFingerprints(parts.map(({ real }) => real)),
    masked: combineFingerprints(parts.map(({ masked: masked2 }) => masked2))
  };
}

// src/report/merge.ts
function reportOf(plans, rest) {
  const [repeated] = [...groupBy(plans, ({ name }) => name)].filter(([, group2]) => group2.length > 1);
  if (repeated)
    throw new InputError(
      `Two plans are named ${JSON.stringify(repeated[0])}. Give each its own name, with plan-name in a matrix.`
    );
  const fingerprints = plans.map(({ fingerprint: fingerprint2 }) => fingerprint2);
  const fingerprint = fingerprints.length === 1 ? fingerprints[0] ?? "" : combineFingerprints(fingerprints);
  const filled = Object.entries(rest).filter(
    ([key, value]) => value !== void 0 && (value.length > 0 || key === "unreviewed")
  );
  return { version: 1, fingerprint, ...Object.fromEntries(filled), plans };
}
function mergeReports(reports, expectedNames) {
  const commits = unique(reports.flatMap(({ commit }) => commit ?? []));
  if (commits.length > 1) {
    const listed3 = commits.map((commit) => commit.slice(0, 12)).join(", ");
    throw new InputError(`The reports are of different commits (${listed3}). Merge only reports of one commit.`);
  }
  const plans = reports.flatMap((report) => report.plans);
  if (reports.length > 1) plans.sort((a, b) => byText(a.name, b.name));
  const present = new Set(plans.flatMap(({ name }) => [name, fileOf(name)]));
  const packs = new Map(reports.flatMap((report) => report.packs ?? []).map((pack) => [pack.name + pack.commit, pack]));
  return reportOf(plans, {
    commit: commits[0],
    missing: unique([...expectedNames, ...reports.flatMap(({ missing }) => missing ?? [])]).filter(
      (name) => !present.has(name)
    ),
    notes: unique(reports.flatMap(({ notes }) => notes ?? [])),
    packs: [...packs.values()],
    unreviewed: unreviewedIn(reports)
  });
}
function unreviewedIn(reports) {
  const problems = reports.flatMap(({ unreviewed }) => unreviewed ?? []);
  const withPlans = reports.filter(({ plans }) => plans.length > 0);
  const allWereChecked = withPlans.length > 0 && withPlans.every(({ unreviewed }) => unreviewed);
  return problems.length > 0 || allWereChecked ? problems : void 0;
}

// src/causes/late-reads.ts
function whyReadLate(read, configuration) {
  const waits = (holder) => `The \`depends_on\` of ${holder} points at something that changes. Remove it, and refer to the values that are needed instead.`;
  if (configuration.blockOf(read)?.depends_on?.length) return waits("the data source");
  for (let call = configuration.moduleAt(read.module)?.call; call; call = call.parent.call) {
    if (call.config.depends_on?.length) return waits(`\`module.${call.name}\``);
  }
  if (read.reason === "read_because_config_unknown")
    return "An input is unknown. Build that input from values that are known when planning.";
  if (read.reason === "read_because_check_nested") return "A `check` block reads its data source again on every apply.";
  return "An input refers to a resource that changes. Pass that value through a local, or apply that change first.";
}

// src/judge/drift-fate.ts
var FATE_OF_ACTION = { create: "recreates", replace: "replaces", delete: "destroys" };
function fateFinder({ changes, drift }) {
  const byAddress = (judgements) => new Map(
    judgements.filter(({ change }) => !change.deposed).map((judgement) => [judgement.change.address, judgement])
  );
  const [planned, drifts] = [byAddress(changes), byAddress(drift)];
  function fateOf(drifted, followsEchoes) {
    const plan2 = planned.get(drifted.change.address);
    const byAction = plan2 && Object.hasOwn(FATE_OF_ACTION, plan2.change.action) && FATE_OF_ACTION[plan2.change.action];
    if (byAction) return byAction;
    const fateOfFinding = findingFates(plan2?.findings ?? []);
    const fates = new Set(
      drifted.findings.filter(({ verdict }) => verdict !== "noise").flatMap((finding) => {
        const sibling = followsEchoes && finding.echoOf !== void 0 && drifts.get(finding.echoOf);
        return sibling ? fateOf(sibling, false) : fateOfFinding(finding) ?? [];
      })
    );
    if (fates.size <= 1) return [...fates][0] ?? "leaves";
    return fates.has("leaves") ? "reverts-part" : "overwrites";
  }
  return (drifted) => fateOf(drifted, true);
}
function looseKey(value) {
  if (value !== void 0 && isEmpty(value)) return keyOf(null);
  return keyOf(isFields(value) ? withoutZeros(value) : value);
}
function findingFates(planned) {
  const names2 = ({ path }) => JSON.stringify(path.filter((step) => typeof step === "string"));
  const byStart = groupBy(planned, (finding) => `${names2(finding)} ${looseKey(finding.place.before)}`);
  const byPlace = [...groupBy(planned, names2).values()].flatMap((group2) => group2.slice(0, 1));
  return (drifted) => {
    const { before, after } = drifted.place;
    const undoing = byStart.get(`${names2(drifted)} ${looseKey(after)}`) ?? [];
    if (undoing.some(
      ({ place }) => !holdsUnknown(place.after) && looseKey(place.after ?? null) === looseKey(before ?? null)
    ))
      return "reverts";
    const isOtherElement = (finding) => names2(finding) === names2(drifted) && finding.place.after !== UNKNOWN;
    const touching = (after === void 0 ? void 0 : undoing[0]) ?? byPlace.find((item) => overlaps(item.path, drifted.path) && !isOtherElement(item));
    if (!touching) return "leaves";
    return touching.isComputed ? void 0 : "overwrites";
  };
}

// src/report/label.ts
function isMemberChange({ step, before, after }) {
  return typeof step === "number" && (before === void 0 || after === void 0);
}
function labelOf({ places, path }, redactor) {
  let label = "";
  let startsPart = false;
  places.forEach((place, depth) => {
    const step = path[depth] ?? "";
    if (typeof step === "string") {
      label += startsPart ? ` \u203A ${place.inDocument && /^\S+$/.test(step) ? step : formatStep(step, true)}` : formatStep(step, depth === 0);
      startsPart = place.inDocument;
    } else if (isMemberChange(place)) {
      return;
    } else if (!isEmpty(place.name) && (!isOnlyElement(place) || place.inDocument) && place.beforeMarks !== true && place.afterMarks !== true) {
      label += ` ${JSON.stringify(place.name?.map((part) => redactor.text(part)).join(" "))}`;
      startsPart = true;
    } else if (!isOnlyElement(place)) {
      label += formatStep(step, false);
    }
    startsPart ||= place.inDocument;
  });
  return label;
}
function isOnlyElement({ parent }) {
  return [parent?.before, parent?.after].every((list) => !Array.isArray(list) || list.length <= 1);
}

// src/report/reasons.ts
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_tainted", "it is tainted: an earlier apply failed part-way, or someone marked it"],
  ["replace_by_request", "`-replace` asked for it"],
  ["replace_by_triggers", "something in its `replace_triggered_by` changes"],
  ["delete_because_no_resource_config", "it is no longer in the configuration"],
  ["delete_because_no_module", "its module is no longer in the configuration"],
  ["delete_because_wrong_repetition", "its use of `count` or `for_each` changed"],
  ["delete_because_count_index", "`count` no longer reaches its index"],
  ["delete_because_each_key", "its key is no longer in `for_each`"],
  ["delete_because_no_move_target", "it moved to an address that is not in the configuration"],
  ["delete_because_enabled_false", "`enabled` is false"]
]);
var asCode = (text2) => `\`${text2.replaceAll("`", "\\u0060")}\``;
function reasonFor(change, differences) {
  if (change.action !== "delete" && change.action !== "replace") return void 0;
  if (change.deposed) return "it is left over from a replacement that failed part-way";
  const known = REASONS.get(change.reason ?? "");
  if (known) return known;
  const forcing = differences.filter(({ forcesReplacement }) => forcesReplacement);
  if (change.replacePaths.length > 0) {
    const paths = forcing.length > 0 ? forcing.map(({ path }) => path) : change.replacePaths;
    const names2 = unique(paths.map(([attribute = ""]) => asCode(formatPath([attribute]))));
    const listed3 = names2.length > 3 ? `${names2.slice(0, 3).join(", ")} and others` : names2.join(", ");
    return `${listed3} ${names2.length === 1 ? "changes" : "change"}`;
  }
  if (change.reason && change.reason !== "replace_because_cannot_update")
    return `the plan gives the reason ${asCode(change.reason)}`;
  return change.action === "replace" ? "an argument cannot be changed in place" : "the plan says so, with no further reason";
}

// src/secrets/documents.ts
function parseBoth(before, after) {
  const [oldJson, newJson] = [parseJsonDocument(before), parseJsonDocument(after)];
  if (oldJson && newJson) return [oldJson, newJson];
  const comments = (text2) => (text2.match(/#.*/g) ?? []).join().replaceAll("\r", "");
  if (![before, after].every(
    (text2) => text2.trimEnd().includes("\n") && /^\s*(- )?["']?[\w./-]+["']?:\s/.test(text2.replace(/^(#.*\n|---\n)+/, ""))
  ))
    return void 0;
  const [oldYaml, newYaml] = comments(before) === comments(after) ? [parseYamlDocument(before), parseYamlDocument(after)] : [];
  return oldYaml && newYaml ? [oldYaml, newYaml] : void 0;
}
function differencesInside(place, context2) {
  if (typeof place.before !== "string" || typeof place.after !== "string") return [];
  const [before, after] = parseBoth(place.before, place.after) ?? [];
  if (before === void 0 || equal(before, after)) return [];
  const opened = { ...place, before, after, texts: [place.before, place.after], scope: NO_RULES, inDocument: true };
  return compare(opened, { context: context2 }).map((difference) => difference.place);
}

// src/report/text-diff.ts
var CONTEXT_LINES = 2;
var MAX_EDITS2 = 300;
var MAX_RUN = 100;
var SECRET_TAG = /\uE000\d+\uE001/g;
function diffText(before, after, redactor) {
  let secretCount = 0;
  const tag = memoize((_secret) => `\uE000${secretCount++}\uE001`);
  const texts = [before, after].map((text2) => redactor.replaceSecrets(text2, tag));
  const isOneLine = texts.every((text2) => !text2.includes("\n"));
  const [oldLines = [], newLines = []] = texts.map((text2) => isOneLine ? pieces(text2) : text2.split("\n"));
  const hunks = hunksOf(oldLines, newLines);
  return hunks.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return context(value, index > 0, index < hunks.length - 1);
    const other = hunks[removed ? index + 1 : index - 1];
    const counterparts = other?.added || other?.removed ? other.value : [];
    const lines = value.slice(0, MAX_RUN).map((line, i) => `${added ? "+" : "-"}\u2502 ${focus(line, counterparts[i])}`);
    return value.length > MAX_RUN ? [...lines, `#\u2026 ${value.length - MAX_RUN} more lines`] : lines;
  });
}
function pieces(text2) {
  return text2.length <= LINE_WIDTH * 2 ? [text2] : text2.split(/(?<=[;,&]|\. )/);
}
function hunksOf(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const middle = diffArrays(removed, added, { maxEditLength: MAX_EDITS2 }) ?? [
    { removed: true, value: removed },
    { added: true, value: added }
  ];
  return [{ value: before.slice(0, head) }, ...middle, { value: before.slice(before.length - tail) }].filter(
    ({ value }) => value.length > 0
  );
}
function context(lines, followsChange, precedesChange) {
  const show2 = (line) => ` \u2502 ${focus(line)}`;
  const [first, last] = [followsChange ? CONTEXT_LINES : 0, precedesChange ? CONTEXT_LINES : 0];
  if (lines.length <= first + last + 1)
    return lines.filter((line, i) => line !== "" || precedesChange || i < lines.length - 1).map(show2);
  return [...lines.slice(0, first).map(show2), "#\u22EE", ...lines.slice(lines.length - last).map(show2)];
}
function focus(tagged, counterpart) {
  const line = tagged.replace(SECRET_TAG, PLACEHOLDER);
  const other = counterpart?.replace(SECRET_TAG, PLACEHOLDER);
  let same = 0;
  while (other !== void 0 && same < line.length && line[same] === other[same]) same++;
  const start = line.length > LINE_WIDTH * 1.5 && same > LINE_WIDTH ? same - 40 : 0;
  const shown = start === 0 ? line : `\u2026${line.slice(start)}`;
  const differsOnlyInSpace = other !== void 0 && other !== line && other.trimEnd() === line.trimEnd();
  return differsOnlyInSpace ? `${shown}\u21B5` : shown;
}

// src/report/show.ts
var MAX_LINES = 220;
var MAX_LINE_LENGTH = 300;
var MAX_PARTS = 200;
var PLACEHOLDER_START = PLACEHOLDER.slice(0, -1);
function show(place, exposure, context2, masking) {
  const label = labelOf(exposure, masking.redactor);
  if (exposure.isHidden) return [{ label, ...showHidden(exposure.places.at(-1) ?? place, masking), partial: true }];
  if (place.before === void 0 && typeof place.step === "string" && isShortScalar(place.after)) {
    const after = inline(typeof place.after === "string" ? masking.redactor.text(place.after) : place.after);
    if (after.length <= LINE_WIDTH) return [bounded(label, { after })];
  }
  const inside = differencesInside(place, context2);
  if (inside.length === 0) return [bounded(label, showValues(place, exposure, masking.redactor))];
  const parts = inside.slice(0, MAX_PARTS).flatMap((inner) => show(inner, exposureOf(inner, context2.change, masking), context2, masking));
  return inside.length > MAX_PARTS ? [...parts, { label, note: `${inside.length - MAX_PARTS} more places differ`, partial: true }] : parts;
}
function isShortScalar(value) {
  if (typeof value === "string") return !/^\s*[[{]|\n/.test(value);
  return typeof value === "number" || typeof value === "boolean";
}
function showHidden({ before, after }, { printsValues }) {
  const side = (value) => value === void 0 ? void 0 : inline(isUnset(value) || value === UNKNOWN ? value : HIDDEN);
  if (side(before) === side(after)) return { note: printsValues ? "a sensitive value changes" : "the value changes" };
  return { before: side(before), after: side(after) };
}
function showValues(place, { beforeMarks, afterMarks, naming }, redactor) {
  const { before, after } = place;
  if (typeof before === "string" && typeof after === "string" && before !== "" && after !== "") {
    const isLong = isMultiline(before) || isMultiline(after) || Math.max(before.length, after.length) > LINE_WIDTH * 1.5;
    if (isLong) return { lines: diffText(before, after, redactor) };
  }
  const old = masked(before, beforeMarks, naming, place, redactor);
  const fresh = masked(after, afterMarks, naming, place, redactor);
  const lines = (mark, value) => value === void 0 ? [] : block(value).map((line) => mark + line);
  if (isMemberChange(place)) return { lines: [...lines("-", old), ...lines("+", fresh)] };
  const oldText = old === void 0 ? void 0 : inline(old);
  const newText = fresh === void 0 ? void 0 : inline(fresh);
  if (oldText === newText) return { after: newText, before: oldText, note: "a hidden part changes" };
  if ((oldText?.length ?? 0) + (newText?.length ?? 0) <= LINE_WIDTH && !isMultiline(old) && !isMultiline(fresh))
    return { before: oldText, after: newText };
  if (after === UNKNOWN && lines("-", old).length > 1) return { before: "\u2026", after: newText };
  return { lines: [...isEmpty(old) ? [] : lines("-", old), ...isEmpty(fresh) ? [] : lines("+", fresh)] };
}
function masked(value, marks, naming, { inDocument, step }, redactor) {
  if (isUnset(value)) return value;
  const shown = redactor.value(anyMarked(marks) ? value : unfoldDocuments(value, redactor), marks, naming);
  return inDocument ? shown : withoutUnsetFields(shown, typeof step === "number");
}
function unfoldDocuments(value, redactor) {
  if (Array.isArray(value)) return value.map((item) => unfoldDocuments(item, redactor));
  if (isFields(value)) return mapFields(value, (member) => unfoldDocuments(member, redactor));
  const document = typeof value === "string" && value.length > 40 ? parseJsonDocument(value) : void 0;
  return document && !redactor.mustStayWhole(String(value)) ? document : value;
}
var hidesPart = (text2) => text2?.includes(PLACEHOLDER_START) === true;
var isCut = (line) => line.length > MAX_LINE_LENGTH || line.startsWith("#\u2026");
function bounded(label, { before, after, lines: all, note }) {
  if (!all) return { label, before, after, note, partial: hidesPart(before) || hidesPart(after) || void 0 };
  const lines = all.slice(0, MAX_LINES).map((line) => line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}\u2026` : line);
  if (all.length > MAX_LINES) lines.push(`#\u2026 ${all.length - MAX_LINES} more lines`);
  return { label, lines, note, partial: lines.some((line) => isCut(line) || hidesPart(line)) || void 0 };
}

// src/report/entry.ts
var orAbsent = (items) => items.length > 0 ? items : void 0;
var MARK_NOTES = { lost: "no longer marked as sensitive", gained: "now marked as sensitive" };
function toEntry(judgement, context2, presentation) {
  const { change, verdict, basis, origin, findings } = judgement;
  const address = (text2) => presentation.redactor.address(text2);
  const differences = judgement.explanation && change.before === null ? [] : differencesOf2(findings, context2, presentation);
  const causes = new Set(origin.causes);
  const reads = /* @__PURE__ */ new Set();
  for (const finding of findings) {
    if (finding.echoOf !== void 0) causes.add(finding.echoOf);
    if (finding.verdict === "unverified") for (const read of finding.origin?.reads ?? []) reads.add(read);
  }
  return {
    address: address(change.address),
    deposed: change.deposed,
    module: address(change.module) || void 0,
    type: presentation.redactor.name(change.type),
    action: change.action,
    verdict,
    basis: verdict === "noise" ? basis : void 0,
    rule: judgement.explanation?.id,
    reason: context2.section === "changes" ? reasonFor(change, differences) : void 0,
    note: judgement.note,
    movedFrom: change.previousAddress && address(change.previousAddress),
    importedAs: change.importing === void 0 ? void 0 : importId(change, presentation),
    causedBy: verdict === "noise" ? void 0 : orAbsent([...causes].map(address)),
    followOn: judgement.isFollowOn || void 0,
    lateReads: orAbsent([...reads].map((read) => address(read.address))),
    pendingOnBase: void 0,
    fate: void 0,
    notices: orAbsent(judgement.notices.map(({ id }) => id)),
    differences
  };
}
function importId({ importing, before, beforeMarks }, { redactor, printsValues }) {
  const id = child(importing, "id");
  const isPlain = ["id", "arn", "name"].some(
    (attribute) => child(before, attribute) === id && child(beforeMarks, attribute) !== true
  );
  return printsValues && typeof id === "string" && isPlain ? redactor.text(id) : "";
}
function differencesOf2(findings, context2, presentation) {
  const { change } = context2;
  const isCreate = change.before === null && change.mode !== "output";
  const isEcho = echoFinder(findings, change);
  const differences = [];
  for (const finding of findings) {
    if (isCreate && isEmpty(finding.place.after)) continue;
    for (const difference of describe(finding, isEcho(finding), context2, presentation)) differences.push(difference);
  }
  if (differences.length < 2) return differences;
  const seen = /* @__PURE__ */ new Set();
  return differences.filter((difference) => {
    if (!difference.partial && difference.verdict !== "noise") return true;
    const key = JSON.stringify(difference);
    return !seen.has(key) && seen.add(key);
  });
}
function echoFinder(findings, { type }) {
  const signature = ({ path, place }) => keyOf([path.slice(1), place.before ?? null, place.after]);
  const shownAt = memoize(
    (attribute) => new Set(findings.filter(({ verdict, path }) => verdict !== "noise" && path[0] === attribute).map(signature))
  );
  return (finding) => {
    const original = originalOf(type, finding.path[0]);
    return original !== void 0 && shownAt(original).has(signature(finding));
  };
}
function describe(finding, isEcho, context2, presentation) {
  const exposure = exposureOf(finding.place, context2.change, presentation);
  const withShown = ({ label, before, after, lines, note: note2, partial }) => ({
    path: exposure.path,
    verdict: finding.verdict,
    rule: finding.explanation?.id,
    computed: finding.isComputed || void 0,
    echo: isEcho || void 0,
    forcesReplacement: finding.forcesReplacement && context2.change.replacePaths.length > 0 || void 0,
    label,
    before,
    after,
    lines,
    note: note2,
    partial
  });
  const isQuiet = finding.verdict === "noise" && !finding.forcesReplacement && !presentation.showsNoise;
  if (isQuiet || isEcho) return [withShown({})];
  if (finding.isComputed || finding.mark) {
    const note2 = finding.mark && MARK_NOTES[finding.mark];
    return [withShown({ label: labelOf(exposure, presentation.redactor), note: note2 })];
  }
  const isHeldBack = finding.verdict !== "noise" && finding.explanation;
  const note = finding.note ?? (isHeldBack && `noise by ${finding.explanation?.id}, but strict is on`);
  return show(finding.place, exposure, context2, presentation).map(
    (shown) => withShown(note ? { ...shown, note: shown.note ? `${shown.note}; ${note}` : note } : shown)
  );
}

// src/report/plan-report.ts
function toPlanReport(judged, pending, settings) {
  const { plan: plan2 } = judged;
  const { redactor } = settings;
  const context2 = contextOf(plan2);
  const presentation = { redactor, printsValues: plan2.marksSecrets, showsNoise: settings.showsNoise };
  const fingerprinter = settings.skipsFingerprints ? void 0 : new Fingerprinter(plan2, context2, presentation, settings.fingerprintKey);
  const fateOf = fateFinder(judged);
  const entryIn = (section, judgement) => toEntry(judgement, { change: judgement.change, section, plan: context2, inDocument: false }, presentation);
  const planned = (judgement) => Object.assign(
    entryIn("changes", judgement),
    { pendingOnBase: pending.has(judgement) || void 0 },
    fingerprinter?.ofEntry(judgement)
  );
  const changes = judged.changes.map(planned);
  const outputs = judged.outputs.map((judgement) => ({
    name: redactor.name(judgement.change.name),
    ...planned(judgement)
  }));
  const actions2 = plan2.actions.map((action) => ({
    address: redactor.address(action.address),
    trigger: action.triggeredBy && `${action.event ?? "a change"} of ${redactor.address(action.triggeredBy)}`,
    ...fingerprinter?.ofAction(action)
  }));
  const fingerprints = [...changes, ...outputs, ...actions2].flatMap(({ fingerprint }) => fingerprint ?? []);
  const deferred = plan2.deferred.map(({ address, action }) => ({ address: redactor.address(address), action }));
  const all = [...judged.changes, ...judged.outputs, ...judged.drift];
  const reads = all.filter(({ findings }) => findings.some(({ verdict }) => verdict === "unverified")).flatMap(
    ({ findings }) => findings.flatMap(({ verdict, origin }) => verdict === "unverified" && origin?.reads || [])
  );
  return {
    name: redactor.name(plan2.name),
    status: plan2.status,
    statusReason: plan2.statusReason,
    fingerprint: fingerprinter ? combineFingerprints([plan2.status, ...fingerprints]) : "",
    analysis: settings.analysis,
    valuesWithheld: !plan2.marksSecrets || void 0,
    changes,
    drift: judged.drift.map(
      (item) => Object.assign(entryIn("drift", item), { fate: item.verdict === "noise" ? void 0 : fateOf(item) })
    ),
    outputs,
    actions: actions2,
    checks: plan2.checks.map(({ address, messages }) => ({
      address: redactor.address(address),
      messages: messages.map((message) => redactor.text(message))
    })),
    deferred,
    lateReads: unique(reads).map((read) => ({
      address: redactor.address(read.address),
      why: redactor.name(whyReadLate(read, context2.configuration))
    })),
    rules: rulesNamedBy(all, redactor)
  };
}
function rulesNamedBy(judgements, redactor) {
  const named2 = /* @__PURE__ */ new Map();
  const add = (rule) => rule && named2.set(rule.id, rule);
  for (const { explanation, findings, notices } of judgements) {
    add(explanation);
    notices.forEach(add);
    for (const finding of findings) add(finding.explanation);
  }
  return [...named2.values()].sort((a, b) => byText(a.id, b.id)).map(({ id, basis, why, assumes, fix, link, notice }) => ({
    id,
    basis,
    why: redactor.name(why),
    assumes,
    fix,
    link,
    notice: notice?.text
  }));
}

// src/rules/config-digest.ts
function digestOfConfig({ accept: accept2, rules: rules2, disable }) {
  const deciding = [
    ...accept2.map(({ why: _why, ...rest }) => rest),
    ...rules2.map(({ why: _why, fix: _fix, link: _link, noise: _noise, real: _real, ...rest }) => rest),
    ...disable
  ];
  return sha256(
    deciding.map((item) => keyOf(item)).sort().join("\n")
  ).slice(0, 16);
}

// src/secrets/collect.ts
function collectSecrets(plan2, into) {
  new Collector(into).addPlan(plan2);
}
var Collector = class {
  constructor(secrets) {
    this.secrets = secrets;
  }
  secrets;
  /** A name is only a guess, so a commonplace value is hidden only where it is named, unless it may be a weak password. */
  credentials = new CredentialFinder((secret, naming) => {
    if (!isCommonplace(secret) || naming === "certain" && isLongWord(secret)) this.secrets.add(secret);
  });
  addPlan(raw) {
    const deferred = (raw.deferred_changes ?? []).map((item) => item.resource_change);
    for (const entries of [raw.resource_changes, raw.resource_drift, deferred]) {
      for (const { change } of entries ?? []) this.addChange(change);
    }
    for (const [name, output] of Object.entries(raw.output_changes ?? {})) {
      this.addChange(output);
      this.credentials.search({ [name]: [output.before, output.after] });
    }
    for (const action of raw.action_invocations ?? []) this.addValue(action.config_values, action.config_sensitive);
    this.addState(raw);
    this.addConfiguration(raw);
  }
  /** A value that is marked on either side is secret on both. */
  addChange({
    actions: actions2,
    before,
    after,
    before_sensitive: beforeMarks,
    after_sensitive: afterMarks
  }) {
    this.credentials.search(before, "resource");
    if (actions2[0] !== "no-op") this.credentials.search(after, "resource");
    if (!anyMarked(beforeMarks) && !anyMarked(afterMarks)) return;
    this.addMarked(before, beforeMarks);
    this.addMarked(after, afterMarks);
    this.addMarked(before, afterMarks, true);
    this.addMarked(after, beforeMarks, true);
  }
  addState(raw) {
    const wasSeen = raw.complete === true && Boolean(raw.resource_changes?.length);
    for (const module of stateModules(raw)) {
      for (const { mode, values, sensitive_values: marks } of module.resources ?? []) {
        if (!wasSeen || mode !== "managed") this.addValue(values, marks);
        else if (anyMarked(marks)) this.addMarked(values, marks);
      }
    }
    for (const { value, sensitive } of Object.values(raw.prior_state?.values?.outputs ?? {}))
      this.addMarked(value, sensitive);
  }
  addConfiguration({ variables = {}, configuration }) {
    const values = mapFields(variables ?? {}, (variable) => child(variable, "value"));
    this.credentials.search(values);
    for (const { expressions } of Object.values(configuration?.provider_config ?? {}))
      this.credentials.search(constantsOf(expressions));
    if (configuration?.root_module) this.addVariables(configuration.root_module, (name) => [child(values, name)]);
  }
  /** `valuesOf` gives what a variable of this module may hold, as far as the plan says. */
  addVariables(module, valuesOf) {
    const withDefault = (name) => [...valuesOf(name), named(module.variables, name)?.default];
    for (const [name, { sensitive, ephemeral }] of Object.entries(module.variables ?? {})) {
      if (sensitive || ephemeral) this.addVariable(withDefault(name));
    }
    for (const { module: inner, expressions } of Object.values(module.module_calls ?? {})) {
      if (!inner) continue;
      this.addVariables(inner, (name) => {
        const argument = child(expressions, name);
        const [only, ...others] = referencesIn(argument);
        const passedOn = only?.startsWith("var.") && others.length === 0 ? withDefault(String(parsePath(only)[1])) : [];
        return [child(argument, "constant_value"), ...passedOn];
      });
    }
  }
  addValue(value, marks) {
    this.addMarked(value, marks);
    this.credentials.search(value, "resource");
  }
  /** The other side's marks do not say anything about list elements, which may have moved. */
  addMarked(value, marks, isOtherSide = false) {
    if (marks === true) this.addAll(value);
    if (typeof marks !== "object" || marks === null || typeof value !== "object" || value === null) return;
    if (isOtherSide && Array.isArray(value) && value.length !== marks.length) return;
    for (const key in marks) {
      const inner = marks[key];
      if (inner && Object.hasOwn(value, key)) this.addMarked(value[key], inner, isOtherSide);
    }
  }
  /** Booleans, zeros and empty values are hidden where they are marked, but are too common to hide everywhere. */
  addAll(value) {
    if (isContainer(value)) {
      if (isFields(value)) for (const key of Object.keys(value).filter(looksLikeToken)) this.secrets.add(key);
      for (const member of Object.values(value)) this.addAll(member);
      return;
    }
    const text2 = typeof value === "string" ? value : digitsOf(value);
    if (!text2 || value === 0 || this.secrets.has(text2)) return;
    this.secrets.add(text2);
    const document = parseJsonDocument(text2);
    if (document) for (const part of [...tokensIn(document), ...credentialsIn(document)]) this.secrets.add(part);
  }
  /** A variable that holds a document is decoded and passed on in parts, so it counts as the object that it spells. */
  addVariable(value) {
    this.addAll(value);
    for (const text2 of stringsIn(value)) this.addAll(parseJsonDocument(text2) ?? yamlIn(text2));
  }
};
function stringsIn(value) {
  if (isContainer(value)) return Object.values(value).flatMap(stringsIn);
  return typeof value === "string" ? [value] : [];
}
function tokensIn(value) {
  if (isContainer(value)) return Object.entries(value).flat().flatMap(tokensIn);
  return typeof value === "string" && looksLikeToken(value) ? [value] : [];
}
function constantsOf(node) {
  if (Array.isArray(node)) return node.map(constantsOf);
  if (!isFields(node) || "references" in node) return void 0;
  return "constant_value" in node ? node.constant_value : mapFields(node, constantsOf);
}

// src/secrets/counterparts.ts
var WORDS2 = /[^\s"'\\=:,;&@/?{}[\]()<>]+|./gs;
var MAX_EDITS3 = 500;
function wordsOf(text2, findSecrets) {
  const secrets = findSecrets(text2);
  const between = (start = 0, end) => (text2.slice(start, end).match(WORDS2) ?? []).map((word) => ({ text: word, isSecret: false }));
  return secrets.flatMap(({ start, end }, i) => [
    ...between(secrets[i - 1]?.end, start),
    { text: text2.slice(start, end), isSecret: true }
  ]).concat(between(secrets.at(-1)?.end));
}
var isSecret = (word) => word.isSecret;
var joined2 = (words) => words.map(({ text: text2 }) => text2).join("");
var areAlike = (a, b) => a.isSecret === b.isSecret && (a.isSecret || a.text === b.text);
function counterpartsIn(other, text2, findSecrets) {
  const ours = wordsOf(text2, findSecrets);
  if (!ours.some(isSecret)) return [];
  const known = new Set(ours.map((word) => word.text));
  const hunks = diffArrays(ours, wordsOf(other, findSecrets), { comparator: areAlike, maxEditLength: MAX_EDITS3 });
  if (!hunks) return newTokensIn(other, { start: 0, end: other.length }, known);
  const spans = [];
  let [start, end] = [0, 0];
  let replaced = [];
  const close = () => {
    if (replaced.some(isSecret)) spans.push(withoutSharedEnds(other, { start, end }, replaced));
    replaced = [];
  };
  for (const [index, { added, removed, value }] of hunks.entries()) {
    const part = joined2(value);
    const isChance = index > 0 && index < hunks.length - 1 && /^[^\w\s"]{1,2}$/.test(part);
    const isShared = !added && !removed && !isChance;
    if (isShared) close();
    else if (!added) replaced = replaced.concat(value);
    if (!removed) end += part.length;
    if (isShared) start = end;
  }
  close();
  return spans.filter((span) => span.start < span.end).flatMap((span) => [span, ...newTokensIn(other, span, known)]);
}
function withoutSharedEnds(other, { start, end }, replaced) {
  const head = joined2(replaced.slice(0, replaced.findIndex(isSecret)));
  const tail = joined2(replaced.slice(replaced.findLastIndex(isSecret) + 1));
  return {
    start: other.startsWith(head, start) ? start + head.length : start,
    end: other.endsWith(tail, end) ? end - tail.length : end
  };
}
function newTokensIn(other, { start, end }, known) {
  return [...other.slice(start, end).matchAll(WORDS2)].filter(([word]) => looksLikeToken(word) && !known.has(word)).map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }));
}

// src/secrets/rotation.ts
var ROUNDS = 2;
var MAX_PAIRINGS = 1e4;
function redactorFor(plans, secrets, masks) {
  const standIns = { keys: /* @__PURE__ */ new Map(), parts: /* @__PURE__ */ new Map() };
  let redactor = new Redactor(secrets, masks, standIns);
  for (let round2 = 0, known = 0; round2 < ROUNDS && secrets.size + masks.length > known; round2++) {
    known = secrets.size + masks.length;
    const rotations = new Rotations(redactor, secrets, standIns);
    for (const plan2 of plans) rotations.searchPlan(plan2);
    if (secrets.size + masks.length > known) redactor = new Redactor(secrets, masks, standIns);
  }
  return redactor;
}
var Rotations = class {
  constructor(redactor, secrets, standIns) {
    this.redactor = redactor;
    this.secrets = secrets;
    this.standIns = standIns;
  }
  redactor;
  secrets;
  standIns;
  searchPlan({ plan: plan2, changes, drift, outputs }) {
    const context2 = contextOf(plan2);
    for (const { change, findings } of [...changes, ...drift, ...outputs]) {
      if (change.before === null || change.after === null) continue;
      const places = findings.filter(({ basis }) => basis !== "proven").map(({ place }) => place);
      this.search(places, { change, section: "changes", plan: context2, inDocument: false });
    }
  }
  search(places, context2) {
    const lone = [];
    for (const place of places) {
      if (place.before === void 0 || place.after === void 0) lone.push(place);
      else this.searchPlace(place, context2);
    }
    if (lone.length < 2) return;
    for (const siblings of groupBy(lone, ({ parent }) => parent).values()) this.searchMembers(siblings, context2);
  }
  searchPlace(place, context2) {
    const { step, before, after } = place;
    if (isUnset(before) || isUnset(after) || typeof after === "symbol") return;
    if (!this.holdsSecret(before) && !this.holdsSecret(after)) return;
    const isWhole = this.redactor.isSecret(before) || this.redactor.isSecret(after);
    const inside = isWhole ? [] : differencesInside(place, context2);
    if (inside.length > 0) this.search(inside, context2);
    else this.addBothWays(step, before, after);
  }
  /** In a set, or as a map key, a rotated secret is one member gone and another come. */
  searchMembers(places, context2) {
    const removed = places.filter(({ after }) => after === void 0);
    if (removed.length === 0) return;
    const added = places.filter(
      ({ step, before, after }) => before === void 0 && this.holdsSecret(typeof step === "string" ? step : after)
    );
    if (removed.length * added.length > MAX_PAIRINGS) return;
    for (const { step, after } of added) {
      if (typeof step === "string") {
        for (const old of removed) if (equal(old.before, after)) this.addBothWays(void 0, old.step, step);
      } else {
        for (const old of mostAlike(after, removed)) {
          const differences = compare({ ...old, after, scope: NO_RULES }, { context: context2 });
          this.search(
            differences.map(({ place }) => place),
            context2
          );
        }
      }
    }
  }
  holdsSecret(value) {
    if (isContainer(value)) return Object.values(value).some((member) => this.holdsSecret(member));
    return this.redactor.isSecret(value) || typeof value === "string" && this.redactor.findSecrets(value).length > 0;
  }
  addBothWays(key, before, after) {
    this.add(key, before, after);
    this.add(key, after, before);
  }
  /** Hides what `other` has in the place of the secrets of `value`. */
  add(key, value, other) {
    const text2 = typeof other === "string" ? other : digitsOf(other);
    if (!text2 || this.redactor.isSecret(other)) return;
    const { keys: keys2, parts } = this.standIns;
    if (this.redactor.isSecret(value)) {
      if (isCommonplace(text2)) keys2.set(other, (keys2.get(other) ?? /* @__PURE__ */ new Set()).add(key));
      else this.addSecret(text2);
      return;
    }
    if (typeof value !== "string") return;
    for (const span of counterpartsIn(text2, value, this.redactor.findSecrets)) {
      const part = text2.slice(span.start, span.end);
      if (!isCommonplace(part)) this.addSecret(part);
      else parts.get(text2)?.push(span) ?? parts.set(text2, [span]);
    }
  }
  /** A value that is taken out of the configuration is often replaced by the address of a secret. */
  addSecret(text2) {
    if (!isNoSecret(text2)) this.secrets.add(text2);
  }
};
function mostAlike(member, removed) {
  const wordsOf2 = (value) => (typeof value === "string" ? value : keyOf(value)).split(/\W+/);
  const words = new Set(wordsOf2(member));
  const candidates = removed.filter(({ before }) => nameOf(before)[0] === nameOf(member)[0]);
  const byScore = groupBy(candidates, ({ before }) => new Set(wordsOf2(before).filter((word) => words.has(word))).size);
  return byScore.get(Math.max(...byScore.keys())) ?? [];
}

// src/source/source.ts
import { posix as posix2 } from "node:path";

// src/source/syntax.ts
function staticPart(steps) {
  const end = steps.findIndex((step) => typeof step === "object");
  return end < 0 ? steps : steps.slice(0, end);
}

// src/source/agreement.ts
var META_ARGUMENTS = {
  resource: ["provider", "depends_on"],
  data: ["provider", "depends_on"],
  module: ["providers", "depends_on", "version"]
};
function agreesWithPlan(source, config) {
  const planned = new Map([
    ...(config.resources ?? []).filter(({ mode }) => mode === "managed" || mode === "data").map((resource2) => [blockName(resource2), argumentsOf(resource2)]),
    ...Object.entries(config.module_calls ?? {}).map(([name, call]) => [
      `module.${name}`,
      { ...argumentsOf(call), source: { constant_value: call.source } }
    ]),
    ...Object.entries(config.outputs ?? {}).map(([name, { expression }]) => [
      `output.${name}`,
      { value: expression ?? {} }
    ])
  ]);
  return planned.size === source.blocks.size && [...source.blocks].every(([name, block2]) => {
    const expressions = planned.get(name);
    const isUnrecorded = (argument) => block2.type === "output" ? argument !== "value" : Boolean(META_ARGUMENTS[block2.type]?.includes(argument));
    return expressions !== void 0 && blockAgrees(block2, expressions, isUnrecorded);
  });
}
function argumentsOf({ expressions, count_expression: count, for_each_expression: forEach }) {
  return { ...expressions, ...count ? { count } : {}, ...forEach ? { for_each: forEach } : {} };
}
function blockAgrees(block2, expressions, isUnrecorded = (_name) => false) {
  const nested = groupBy(block2.blocks, ({ type }) => type);
  const dynamic = nested.get("dynamic")?.map(({ labels: labels2 }) => labels2[0]) ?? [];
  const attributesAgree = [...block2.attributes].every(
    ([name, expression]) => isUnrecorded(name) || expressionAgrees(expression, child(expressions, name))
  );
  return attributesAgree && Object.entries(expressions).every(([name, planned]) => {
    if (block2.attributes.has(name) || dynamic.includes(name)) return true;
    const written = nested.get(name) ?? [];
    if (isExpression(planned)) return written.length > 0;
    const recorded = asList(planned);
    return written.length === recorded.length && written.every((inner, i) => isFields(recorded[i]) && blockAgrees(inner, recorded[i]));
  });
}
function expressionAgrees({ bare, elements, literal, references: written }, planned) {
  if (planned === void 0) return literal === void 0 && written.length === 0;
  const references = referencesIn(planned).map(parsePath);
  const constant = child(planned, "constant_value");
  if (literal !== void 0) return references.length === 0 && (constant === void 0 || equal(literal, constant));
  const chains = elements?.map((element) => element.bare) ?? [bare];
  if (!chains.every((chain) => chain !== void 0)) return true;
  const expected = chains.flatMap((chain) => [
    staticPart(chain),
    ...chain.flatMap((step) => typeof step === "object" ? [step.own.split(".")] : [])
  ]);
  return references.every((reference) => expected.some((path) => startsWith(path, reference))) && expected.every((path) => references.some((reference) => equal(reference, path)));
}

// src/source/module.ts
function nameOf2({ type, labels: [first = "", second = ""] }) {
  if (type === "module" || type === "output") return `${type}.${first}`;
  if (type !== "resource" && type !== "data") return void 0;
  return blockName({ mode: type === "data" ? "data" : "managed", type: first, name: second });
}
function indexModule(topLevel) {
  const declared = topLevel.flatMap((block2) => block2.type === "check" ? block2.blocks : block2);
  const blocks = declared.flatMap((block2) => {
    const name = nameOf2(block2);
    return name ? [[name, block2]] : [];
  });
  const locals = declared.filter(({ type }) => type === "locals").flatMap(({ attributes }) => [...attributes]);
  const variables = new Map(
    declared.filter(({ type }) => type === "variable").map((block2) => [block2.labels[0], block2])
  );
  const module = { blocks: new Map(blocks), locals: new Map(locals), variables };
  return module.blocks.size === blocks.length && module.locals.size === locals.length ? module : void 0;
}

// src/source/source.ts
var MISSING = "the .tf source was not found";
var UNREAD_FILE = /(^|_)override\.tf$|\.tf\.json$|\.tofu(\.json)?$/;
var parser;
async function openSource(reader) {
  if (!reader) return () => "the .tf source was not read";
  if (!reader.list(".").some((name) => name.endsWith(".tf") || UNREAD_FILE.test(name))) return () => MISSING;
  parser ??= import("./hcl-GC7EUJ6Z.mjs").then(({ loadHclParser }) => loadHclParser());
  const parse4 = await parser;
  const installed = asList(child(parseJsonDocument(reader.read(".terraform/modules/modules.json") ?? ""), "Modules"));
  const downloads = new Map(installed.map((item) => [textOf(child(item, "Key")), textOf(child(item, "Dir"))]));
  const readFolder = memoize((folder) => readModule(reader, folder, parse4));
  const checked = /* @__PURE__ */ new Map();
  return (module) => {
    let result = checked.get(module.config);
    if (result === void 0) {
      const folder = folderOf(module, downloads);
      result = folder === void 0 ? MISSING : readFolder(folder);
      if (typeof result !== "string" && !agreesWithPlan(result, module.config))
        result = "the .tf source does not match the plan";
      checked.set(module.config, result);
    }
    return result;
  };
}
function folderOf({ call }, downloads) {
  if (!call) return ".";
  const source = call.config.source ?? "";
  if (/^\.\.?\//.test(source)) {
    const parent = folderOf(call.parent, downloads);
    return parent && posix2.join(parent, source);
  }
  const names2 = [];
  for (let step = call; step; step = step.parent.call) names2.unshift(step.name);
  return downloads.get(names2.join("."));
}
function readModule(reader, folder, parse4) {
  const names2 = reader.list(folder).filter((name) => !name.startsWith("."));
  if (names2.some((name) => UNREAD_FILE.test(name)))
    return "the module has override, .tf.json or .tofu files, which are not read";
  const texts = names2.filter((name) => name.endsWith(".tf")).map((name) => reader.read(posix2.join(folder, name)));
  if (texts.length === 0 || texts.includes(void 0)) return MISSING;
  const files = texts.map((text2) => parse4(text2 ?? ""));
  if (files.includes(void 0)) return "the .tf source does not parse";
  return indexModule(files.flatMap((blocks) => blocks ?? [])) ?? "the .tf source declares something twice";
}

// src/analyze.ts
var PLANS_PER_PROGRESS_LINE = 25;
async function analyzeFiles(files, settings) {
  const { config = NO_CONFIG, rules: rules2 = rules, now = /* @__PURE__ */ new Date() } = settings;
  const { fingerprintKey, showsNoise = false, skipsFingerprints = false } = settings;
  const policy = {
    rules: ruleSetOf(activeRules(rules2, config)),
    acceptances: activeAcceptances(config.accept, now)
  };
  const secrets = /* @__PURE__ */ new Set();
  let planCount = 0;
  async function judgeAll(inputs, source) {
    const judged = [];
    for (const file of inputs) {
      for (const plan2 of readPlans(file)) {
        collectSecrets(plan2.raw, secrets);
        const result = await judgePlan(plan2, policy, () => openSource(source?.(file.name)));
        judged.push(settings.strict ? strictly(result) : result);
        releaseBulk(plan2);
        if (++planCount % PLANS_PER_PROGRESS_LINE === 0) settings.onProgress?.(planCount);
      }
    }
    return judged;
  }
  const plans = await judgeAll(files, settings.source);
  if (plans.length === 0)
    throw new InputError('There is no plan to read. Pass the output of "terraform show -json tfplan".');
  const baselines = await judgeAll(settings.baseline ?? [], void 0);
  const redactor = redactorFor([...plans, ...baselines], secrets, settings.mask ?? []);
  const key = fingerprintKey ? sha256("plansift key check", fingerprintKey).slice(0, 16) : void 0;
  const analysis = { release: version, config: skipsFingerprints ? "" : digestOfConfig(config), key };
  const reportSettings = { redactor, analysis, fingerprintKey, showsNoise, skipsFingerprints };
  const baselineOf = baselineFinder(plans, baselines);
  const reports = plans.map((plan2) => toPlanReport(plan2, pendingOnBase(plan2, baselineOf(plan2)), reportSettings));
  const notes = [
    ...config.accept.filter((acceptance) => isExpired(acceptance, now)).map(describeExpired),
    ...describeUnpaired(baselines, plans.map(baselineOf))
  ].map((note) => redactor.name(note));
  return reportOf(reports, { commit: settings.commit, notes, packs: config.packs });
}
function strictly({ plan: plan2, changes, drift, outputs }) {
  return {
    plan: plan2,
    changes: changes.map(withoutAssumptions),
    drift: drift.map(withoutAssumptions),
    outputs: outputs.map(withoutAssumptions)
  };
}
function releaseBulk(plan2) {
  plan2.raw = { configuration: plan2.raw.configuration, variables: plan2.raw.variables };
}

export {
  rules,
  version,
  InputError,
  describeFailure,
  groupBy,
  unique,
  asList,
  memoize,
  formatStep,
  formatPath,
  isFields,
  child,
  mapFields,
  NO_CONFIG,
  splitTest,
  CONDITIONS,
  MAX_FILE_BYTES,
  MAX_DEPTH,
  MAX_CONFIG_CHARACTERS,
  parseJsonDocument,
  COMPARATORS,
  parsePattern,
  covers,
  activeRules,
  ruleSetOf,
  sha256,
  TOO_LARGE,
  decodeText,
  fileOf,
  counted,
  listed,
  parseChoice,
  nonEmptyLines,
  searchFor,
  PLACEHOLDER,
  reportOf,
  mergeReports,
  staticPart,
  remarksOn,
  bodyOf,
  code,
  FULL_DETAIL,
  isReal,
  destroys,
  tallyOf,
  effectsOf,
  hasChanges,
  needsReview,
  outputAsEntry,
  outlineOf,
  headlineOf,
  DEFAULT_TITLE,
  compose,
  printable,
  printableJson,
  printMarkdown,
  renderFitted,
  analyzeFiles
};
